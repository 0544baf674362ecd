% Text
% Hugo lost his wife early in 2015. His grandson Max, who turned 9 in June 2019, came to live with him that March and is there still. The house cost $15,000 to run in 2019, of which Hugo paid at least $9,000. Hugo says he earned $48,000 that year, and his employer's letter puts it at between $45,000 and $50,000.

% Question
% How much tax does Hugo have to pay in 2019?

% Facts
marriage_("m"). agent_("m","Hugo"). agent_("m","Hugo's wife"). sentence_("m",1).
death_("d"). agent_("d","Hugo's wife"). start_("d",between("2015-01-01","2015-04-30")). sentence_("d",1).
child_("c"). agent_("c","Max's parent"). patient_("c","Hugo"). sentence_("c",2).
son_("c2"). agent_("c2","Max"). patient_("c2","Max's parent"). sentence_("c2",2).
bystander_("y"). agent_("y","Max's parent"). sentence_("y",2).
birth_("b"). agent_("b","Max"). start_("b",between("2019-06-01","2019-06-30")-years(9)). sentence_("b",2).
residence_("r"). agent_("r","Hugo"). agent_("r","Max"). patient_("r","house"). start_("r",between("2019-03-01","2019-03-31")). sentence_("r",2).
home_cost_("k"). patient_("k","house"). amount_("k",15000). start_("k","2019-12-31"). sentence_("k",3).
payment_("p"). agent_("p","Hugo"). purpose_("p","house"). amount_("p",at_least(9000)). start_("p","2019-12-31"). sentence_("p",3).
income_("i"). agent_("i","Hugo"). amount_("i",48000). start_("i","2019-12-31"). sentence_("i",4).
income_("i2"). same_("i2","i"). amount_("i2",between(45000,50000)). sentence_("i2",4).
