/** Running one job in a forked child, the way that `swipl -q -f program.pl < /dev/null` does

The module inherits from `system`, not `user`, so that a program's own member/2 or main/0 cannot stand in
for anything here. Nothing is imported into `user`, which a program finds as empty as in a fresh swipl.
*/
:- module(sandbox_runner, []).
:- set_module(base(system)).

:- dynamic job_stream/1.

%   Loaded once so that no child has to. Libraries that change how other code is compiled, such as yall,
%   apply_macros and clpfd, are left for the programs that ask for them.
warm_libraries([ aggregate, apply, assoc, backcomp, date, dif, error, lists, main, option, ordsets, pairs,
                 quintus, readutil, solution_sequences, time ]).

%!  prepare
%   Before the trusted files are loaded.
prepare :-
    set_prolog_gc_thread(false),                    % A thread would not survive the fork.
    abolish(user:pyrun/2),                          % pyswip's.
    retractall(user:prolog_file_type(_, qlf)),      % Compiled libraries may be rewritten when stale.
    set_prolog_flag(argv, []),
    warm_libraries(Names),
    forall(lists:member(Name, Names), use_module(library(Name), [])),
    descriptor_stream(Job),
    set_stream(Job, encoding(utf8)),
    set_stream(Job, record_position(false)),        % Lines are counted from after a job's first.
    assertz(job_stream(Job)).

%!  settle
%   After the trusted files are loaded: leave nothing of their output, and no work for each child to repeat.
settle :-
    forall(lists:member(Stream, [user_output, user_error]),
           ( flush_output(Stream),
             set_stream(Stream, line_position(0))
           )),
    retractall(system:'$at_halt'(_, _)),            % Their clean-up is not a program's business.
    '$find_library'(user, append, 3, _, _),         % Reads the autoloader's index.
    garbage_collect_clauses,
    garbage_collect_atoms.

%!  run
%   A job is a line with the name of an entry, empty for a program, and then the text. Never returns.
run :-
    job_stream(Job),
    read_string(Job, "\n", "", _, Entry),
    (   Entry == ""
    ->  run_program(Job)
    ;   run_entry(Entry, Job)
    ).

run_entry(Entry, Job) :-
    term_string(Name, Entry),
    read_string(Job, _, Text),
    run_or_halt(call(Name, Text)),
    halt(0).

run_program(Job) :-
    (   peek_code(Job, 0xFEFF)                      % A byte order mark.
    ->  get_code(Job, _)
    ;   true
    ),
    set_stream(Job, record_position(true)),
    Options = [stream(Job), redefine_module(true)], % Its module may be named like a warm library.
    catch(load_files(user:'/program.pl', Options), Error, (print_message(error, Error), halt(1))),
    forall(system:'$init_goal'(when(program), Goal, _), run_or_halt(Goal)),
    findall(Goal, system:'$init_goal'(when(main), Goal, _), Mains),
    (   lists:last(Mains, Main)
    ->  run_or_halt(Main)
    ;   format(user_output, "~N~n", [])             % All that the toplevel prints at the end of its input.
    ),
    halt.

run_or_halt(Goal) :-
    (   catch(user:Goal, Error, (print_message(error, unhandled_exception(Error)), halt(2)))
    ->  true
    ;   halt(1)
    ).

%!  refuse(+What)
%   End the program as blocked. It cannot catch this.
refuse(What) :-
    catch(( flush_output(user_output),
            format(user_error, "~NThe sandbox refused ~q~n", [What])
          ), _, true),
    refuse.

%!  report_denied_reads
%   Landlock only makes a read fail. Turn that into a refusal, as under the portable guard.
report_denied_reads :-
    forall(lists:member(Head, [open(_, _, _), open(_, _, _, _), see(_), directory_files(_, _)]),
           ( Denied = error(permission_error(_, _, File), context(_, 'Permission denied')),
             '$wrap_predicate'(system:Head, sandbox, _, Read,
                               catch(Read, Denied, sandbox_runner:refuse(open(File, read))))
           )).
