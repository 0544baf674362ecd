% Text
% Ida and Omar married on June 4, 2005. Their daughter Nell was born on May 2, 2009. Since 2012, Ida and Nell have lived in a flat that Ida maintains. Omar did not live with them in 2016. Ida's gross income for 2016 was $61,400, and Omar had no income. They file a joint return for 2016 and take the standard deduction. Ida was not married in 2016. She has no dependents.

% Question
% How much tax does Ida have to pay in 2016?

% Facts
marriage_("m"). agent_("m","Ida"). agent_("m","Omar"). start_("m","2005-06-04"). sentence_("m",1).
daughter_("d"). agent_("d","Nell"). patient_("d","Ida"). patient_("d","Omar"). sentence_("d",2).
birth_("b"). agent_("b","Nell"). start_("b","2009-05-02"). sentence_("b",2).
residence_("r"). agent_("r","Ida"). agent_("r","Nell"). patient_("r","flat"). start_("r","2012-01-01"). sentence_("r",3).
maintenance_("k"). agent_("k","Ida"). patient_("k","flat"). start_("k","2012-01-01"). sentence_("k",3).
residence_("r2"). denied_("r2"). agent_("r2","Omar"). patient_("r2","flat"). start_("r2","2016-01-01"). end_("r2","2016-12-31"). sentence_("r2",4).
income_("i"). total_("i"). agent_("i","Ida"). amount_("i",61400). start_("i","2016-12-31"). sentence_("i",5).
income_("i2"). agent_("i2","Omar"). amount_("i2",0). start_("i2","2016-12-31"). sentence_("i2",5).
joint_return_("j"). agent_("j","Ida"). agent_("j","Omar"). start_("j","2016-01-01"). end_("j","2016-12-31"). sentence_("j",6).
standard_deduction_("s"). agent_("s","Ida"). agent_("s","Omar"). start_("s","2016-01-01"). sentence_("s",6).
marriage_("m2"). denied_("m2"). agent_("m2","Ida"). start_("m2","2016-01-01"). end_("m2","2016-12-31"). sentence_("m2",7).
dependency_("n"). denied_("n"). agent_("n","Ida"). start_("n","2016-01-01"). end_("n","2016-12-31"). sentence_("n",8).
