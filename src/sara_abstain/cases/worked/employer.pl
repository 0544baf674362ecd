% Text
% In 2014, Ravi was paid a salary. He paid Lena $5,200 for domestic service from March 3 to August 29, 2014, and put $900 into a health plan for her. He also paid each of 6 pickers $3,900 for farm work in September 2014. Ravi is allowed itemized deductions of $2,150.

% Question
% How much tax does Ravi have to pay in 2014?

% Facts
payment_("p"). patient_("p","Ravi"). amount_("p",unknown). start_("p","2014-12-31"). sentence_("p",1).
service_("w"). agent_("w","Lena"). patient_("w","Ravi"). purpose_("w","domestic service"). start_("w","2014-03-03"). end_("w","2014-08-29"). sentence_("w",2).
payment_("p2"). agent_("p2","Ravi"). patient_("p2","Lena"). purpose_("p2","w"). amount_("p2",5200). start_("p2","2014-08-29"). sentence_("p2",2).
plan_("h"). purpose_("h","sickness"). beneficiary_("h","Lena"). sentence_("h",2).
payment_("p3"). agent_("p3","Ravi"). patient_("p3","h"). amount_("p3",900). start_("p3","2014-12-31"). sentence_("p3",2).
job(W,S,P) :- between(1,6,N), atom_concat("picker",N,W), atom_concat("work",N,S), atom_concat("pay",N,P).
service_(S) :- job(_,S,_).
agent_(S,W) :- job(W,S,_).
patient_(S,"Ravi") :- job(_,S,_).
purpose_(S,"agricultural labor") :- job(_,S,_).
start_(S,"2014-09-01") :- job(_,S,_).
end_(S,"2014-09-30") :- job(_,S,_).
payment_(P) :- job(_,_,P).
agent_(P,"Ravi") :- job(_,_,P).
patient_(P,W) :- job(W,_,P).
purpose_(P,S) :- job(_,S,P).
amount_(P,3900) :- job(_,_,P).
start_(P,"2014-09-30") :- job(_,_,P).
sentence_(E,3) :- job(_,E,_) ; job(_,_,E).
deduction_("x"). agent_("x","Ravi"). amount_("x",2150). start_("x","2014-12-31"). sentence_("x",4).
