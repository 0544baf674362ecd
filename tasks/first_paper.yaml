# The first paper's experiment, as `sara-abstain study --paper first` runs it.
# inspect eval --run-config tasks/first_paper.yaml --model MODEL
task:
  task: sara_abstain/first_paper
  # To come closer to the paper's own items, with its three kinds of conflict and no controls:
  # args:
  #   controls: false
  #   kinds: [income, spouse_income, wages_paid, deduction, marital_status, filing_status, dependents]
