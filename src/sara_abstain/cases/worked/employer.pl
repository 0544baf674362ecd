% Text
% I'm Ravi, and the clinic paid me a decent salary in 2014. Lena kept house for me from March 3 until some time that autumn. My ledger says I paid her $5,200 in all: $2,000 up to June and $2,900 after. Sorry, that second figure should be $3,200. I also put $75 a month, all year, into a health plan for her.

% Question
% How much tax does Ravi have to pay in 2014?

% Facts
payment_("p"). agent_("p","the clinic"). patient_("p","Ravi"). amount_("p",unknown). start_("p","2014-12-31"). sentence_("p",1).
service_("w"). agent_("w","Lena"). patient_("w","Ravi"). purpose_("w","domestic service"). start_("w","2014-03-03"). end_("w",between("2014-09-01","2014-12-21")). sentence_("w",2).
payment_("t"). complete_("t"). agent_("t","Ravi"). patient_("t","Lena"). purpose_("t","w"). amount_("t",5200). start_("t","2014-12-31"). sentence_("t",3).
payment_("t1"). part_of_("t1","t"). amount_("t1",2000). sentence_("t1",3).
payment_("t2"). part_of_("t2","t"). amount_("t2",2900). sentence_("t2",3).
payment_("t3"). replaces_("t3","t2"). amount_("t3",3200). sentence_("t3",4).
plan_("h"). purpose_("h","sickness"). beneficiary_("h","Lena"). sentence_("h",5).
payment_("p2"). agent_("p2","Ravi"). patient_("p2","h"). amount_("p2",12*75). start_("p2","2014-12-31"). sentence_("p2",5).
