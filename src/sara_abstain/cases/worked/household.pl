% Text
% Ida and Omar married on June 4, 2005, when she was 54, and they have filed jointly ever since. Her passport gives her birth as May 2, 1953. Her whole income for 2016 was $61,400, and Omar had none. They have no dependents and don't itemize.

% Question
% How much tax does Ida have to pay in 2016?

% Facts
marriage_("m"). agent_("m","Ida"). agent_("m","Omar"). start_("m","2005-06-04"). sentence_("m",1).
age_("a"). agent_("a","Ida"). amount_("a",54). start_("a",start("m")). sentence_("a",1).
joint_return_("j"). agent_("j","Ida"). agent_("j","Omar"). start_("j",start("m")). sentence_("j",1).
birth_("b"). agent_("b","Ida"). start_("b","1953-05-02"). sentence_("b",2).
income_("i"). total_("i"). agent_("i","Ida"). amount_("i",61400). start_("i","2016-12-31"). sentence_("i",3).
income_("i2"). agent_("i2","Omar"). amount_("i2",0). start_("i2","2016-12-31"). sentence_("i2",3).
dependency_("n"). denied_("n"). agent_("n","Ida"). agent_("n","Omar"). start_("n","2016-01-01"). end_("n","2016-12-31"). sentence_("n",4).
deduction_("x"). denied_("x"). agent_("x","Ida"). agent_("x","Omar"). start_("x","2016-01-01"). end_("x","2016-12-31"). sentence_("x",4).
