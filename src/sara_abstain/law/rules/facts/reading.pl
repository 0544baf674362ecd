% From untrusted text to a list of facts. No clause of the text is consulted and no directive is run.

read_facts(Stream, Facts) :-
    read_clauses(Stream, Clauses),
    partition(is_rule, Clauses, Rules, Units),
    distinct_values(Name/Arity,
                    ( member(_-(_ :- Body), Rules), body_goal(Body, Goal), functor(Goal, Name, Arity) ),
                    Called),
    maplist(spelled(Called), Units, Heads),
    maplist(spelled(Called), Rules, Spelled),
    \+ problem(_),
    findall(Fact, ( member(_-Head, Heads), vocabulary(Head, Fact) ), Stated),
    generated_facts(Heads, Spelled, Generated),
    append(Stated, Generated, Facts).

is_rule(_-(_ :- _)).

% Clauses are Line-Term pairs. Line 1 of the stream is the query.
read_clauses(Stream, Clauses) :-
    catch(read_term(Stream, Term, [term_position(Position), double_quotes(string), quasi_quotations(_)]),
          Error,
          true),
    (   nonvar(Error)
    ->  report_syntax(Error),
        Clauses = []
    ;   Term == end_of_file,
        at_end_of_stream(Stream)
    ->  Clauses = []
    ;   stream_position_data(line_count, Position, Count),
        Line is Count - 1,
        keep_clause(Term, Line, Clauses, Rest),
        read_clauses(Stream, Rest)
    ).

report_syntax(error(syntax_error(What), stream(_, Count, _, _))) :-
    !,
    Line is max(1, Count - 1),
    report(Line, 'syntax error: ~w', [What]).
report_syntax(Error) :-
    throw(Error).

keep_clause(Term, Line, Clauses, Rest) :-
    (   nonvar(Term),
        ( Term = (:- Directive) ; Term = (?- Directive) )
    ->  Clauses = Rest,
        (   harmless_directive(Directive)
        ->  true
        ;   report(Line, 'forbidden directive ~w', [term(Directive)])
        )
    ;   ( Term = (Head :- _) -> true ; Head = Term ),
        predicate_term(Head)
    ->  Clauses = [Line-Term|Rest]
    ;   Clauses = Rest,
        report(Line, '~w is neither a fact nor a rule', [term(Term)])
    ).

predicate_term(Term) :-
    (   compound(Term)
    ->  compound_name_arity(Term, Name, Arity),
        atom(Name),
        Arity > 0
    ;   atom(Term)
    ).

% Leaving these out cannot lose a fact.
harmless_directive(Directive) :-
    nonvar(Directive),
    (   Directive = [File]
    ->  statutes_import(File)
    ;   ( Directive = consult(File) ; Directive = ensure_loaded(File) )
    ->  statutes_import(File)
    ;   Directive = (tax(_, _, _), Rest)
    ->  forall(body_goal(Rest, Goal), named(Goal, [format, halt, nl, print, write, writeln]))
    ;   named(Directive,
              [discontiguous, dynamic, encoding, halt, multifile, set_prolog_flag, style_check, tax])
    ->  true
    ;   Directive = use_module(library(_))
    ).

statutes_import(File) :-
    format(atom(Name), '~w', [File]),
    sub_atom(Name, _, _, _, statutes).

named(Goal, Names) :-
    predicate_term(Goal),
    functor(Goal, Name, _),
    memberchk(Name, Names).

% A predicate belongs to the vocabulary, or is a helper that a rule calls, or lacks only its underscore.
spelled(Called, Line-(Head :- Body), Line-(Spelled :- Body)) :-
    !,
    spelled(Called, Line-Head, Line-Spelled).
spelled(_, Line-Head, Line-Head) :-
    \+ \+ vocabulary(Head, _),
    !.
spelled(Called, Line-Head, Line-Spelled) :-
    Head =.. [Name|Arguments],
    length(Arguments, Arity),
    atom_concat(Name, '_', Underscored),
    Mended =.. [Underscored|Arguments],
    (   memberchk(Name/Arity, Called)
    ->  Spelled = Head
    ;   vocabulary(Mended, _)
    ->  Spelled = Mended,
        add_note('A misspelt word in the facts is read as meant'-[], [])
    ;   Spelled = Head,
        report(Line, 'unknown predicate ~w/~w', [Name, Arity])
    ).
