% Countries and governments, which are known by their exact names.

% A country_ fact decides. Otherwise a place is abroad if it names another country and nothing American.
foreign_country(Service, Country) :-
    (   ( Place = Service ; role_of(Service, location, Place) ),
        role_of(Place, country, Named)
    ->  (   downcase_atom(Named, georgia)
        ->  Country = georgia
        ;   \+ in_united_states(Named), country_named(Named, Country)
        )
    ;   \+ ( role_of(Service, location, Place), in_united_states(Place) ),
        role_of(Service, location, Place),
        country_named(Place, Country)
    ->  true
    ).

country_named(Place, Country) :-
    place_part(Place, Country),
    other_country(Country),
    !.

in_united_states(Place) :-
    place_part(Place, Part),
    (   memberchk(Part, [usa, us, 'united states', 'united states of america', america, american])
    ;   us_state(Part)
    ),
    !.

% "The Hague, the Netherlands" has the parts hague and netherlands.
place_part(Place, Part) :-
    atomic_list_concat(Parts, ',', Place),
    member(Text, Parts),
    words(Text, Words),
    atomic_list_concat(Words, ' ', Part).

words(Name, Words) :-
    downcase_atom(Name, Lower),
    atomic_list_concat(Pieces, '.', Lower),
    atomic_list_concat(Pieces, Plain),
    atomic_list_concat(Spaced, ' ', Plain),
    subtract(Spaced, ['', the], Words).

government(Name, Level) :-
    (   type_of(Event, government),
        role_of(Event, agent, Name)
    ->  meaning_of(Event, type, Level)
    ;   words(Name, Words),
        once(government_name(Words, Level))
    ).

government_name(Words, Level) :-
    ( append(Rest, [government], Words) ; Words = [government, of|Rest] ),
    atomic_list_concat(Rest, ' ', Governed),
    (   us_state(Governed)
    ->  Level = state
    ;   ( Governed == federal ; in_united_states(Governed) )
    ->  Level = federal
    ;   other_country(Governed),
        Level = foreign
    ).
government_name([Unit, of|Rest], state) :-
    memberchk(Unit, [state, commonwealth]),
    atomic_list_concat(Rest, ' ', State),
    us_state(State).
government_name([_, county], state).

contiguous_country(canada).
contiguous_country(mexico).

us_state(Name) :-
    memberchk(Name, [
        alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware,
        'district of columbia', florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky,
        louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana,
        nebraska, nevada, 'new hampshire', 'new jersey', 'new mexico', 'new york', 'north carolina',
        'north dakota', ohio, oklahoma, oregon, pennsylvania, 'rhode island', 'south carolina',
        'south dakota', tennessee, texas, utah, vermont, virginia, washington, 'west virginia', wisconsin,
        wyoming
    ]).

other_country(Name) :-
    memberchk(Name, [
        afghanistan, albania, algeria, andorra, angola, 'antigua and barbuda', argentina, armenia, australia,
        austria, azerbaijan, bahamas, bahrain, bangladesh, barbados, belarus, belgium, belize, benin, bermuda,
        bhutan, bolivia, 'bosnia and herzegovina', botswana, brazil, brunei, bulgaria, 'burkina faso',
        burundi, cambodia, cameroon, canada, 'cape verde', 'central african republic', chad, chile, china,
        colombia, comoros, congo, 'costa rica', croatia, cuba, cyprus, 'czech republic', czechia, denmark,
        djibouti, dominica, 'dominican republic', ecuador, egypt, 'el salvador', england, 'equatorial guinea',
        eritrea, estonia, eswatini, ethiopia, fiji, finland, france, gabon, gambia, germany, ghana, greece,
        grenada, guatemala, guinea, 'guinea-bissau', guyana, haiti, honduras, 'hong kong', hungary, iceland,
        india, indonesia, iran, iraq, ireland, israel, italy, 'ivory coast', jamaica, japan, jordan,
        kazakhstan, kenya, kiribati, kosovo, kuwait, kyrgyzstan, laos, latvia, lebanon, lesotho, liberia,
        libya, liechtenstein, lithuania, luxembourg, madagascar, malawi, malaysia, maldives, mali, malta,
        'marshall islands', mauritania, mauritius, mexico, micronesia, moldova, monaco, mongolia, montenegro,
        morocco, mozambique, myanmar, namibia, nauru, nepal, netherlands, 'new zealand', nicaragua, niger,
        nigeria, 'north korea', 'north macedonia', norway, oman, pakistan, palau, palestine, panama,
        'papua new guinea', paraguay, peru, philippines, poland, portugal, qatar, romania, russia, rwanda,
        'saint kitts and nevis', 'saint lucia', 'saint vincent and the grenadines', samoa, 'san marino',
        'sao tome and principe', 'saudi arabia', scotland, senegal, serbia, seychelles, 'sierra leone',
        singapore, slovakia, slovenia, 'solomon islands', somalia, 'south africa', 'south korea',
        'south sudan', spain, 'sri lanka', sudan, suriname, sweden, switzerland, syria, taiwan, tajikistan,
        tanzania, thailand, 'timor-leste', togo, tonga, 'trinidad and tobago', tunisia, turkey, turkmenistan,
        tuvalu, uganda, uk, ukraine, 'united arab emirates', 'united kingdom', uruguay, uzbekistan, vanuatu,
        venezuela, vietnam, wales, yemen, zambia, zimbabwe
    ]).
