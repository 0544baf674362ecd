% Text
% Hugo's wife died on April 9, 2017. From 2018 to 2020, Hugo furnished 70% of the cost of the house where he lived with his grandson Max. Hugo earned $48,000 in 2019. His wife was still alive at the end of 2016.

% Question
% How much tax does Hugo have to pay in 2019?

% Facts
marriage_("m"). agent_("m","Hugo"). agent_("m","Hugo's wife"). sentence_("m",1).
death_("d"). agent_("d","Hugo's wife"). start_("d","2017-04-09"). sentence_("d",1).
maintenance_("k"). agent_("k","Hugo"). patient_("k","house"). amount_("k",70). start_("k","2018-01-01"). end_("k","2020-12-31"). sentence_("k",2).
residence_("r"). agent_("r","Hugo"). agent_("r","Max"). patient_("r","house"). start_("r","2018-01-01"). end_("r","2020-12-31"). sentence_("r",2).
child_("c"). agent_("c","Max's parent"). patient_("c","Hugo"). sentence_("c",2).
son_("c2"). agent_("c2","Max"). patient_("c2","Max's parent"). sentence_("c2",2).
income_("i"). agent_("i","Hugo"). amount_("i",48000). start_("i","2019-12-31"). sentence_("i",3).
death_("d2"). denied_("d2"). agent_("d2","Hugo's wife"). end_("d2","2016-12-31"). sentence_("d2",4).
