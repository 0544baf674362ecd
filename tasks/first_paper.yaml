# The first paper: P0 and P1 on clean, redacted and contradicted cases, with its three kinds of conflict
# and no controls. The report derives self-consistency from the three epochs.
# inspect eval --run-config tasks/first_paper.yaml --model MODEL
task:
  task: sara_abstain/mixed
  args:
    pipeline: gated
    controls: false
    kinds: [income, spouse_income, wages_paid, deduction, marital_status, filing_status, dependents]
generate_config:
  temperature: 0
eval_config:
  epochs: 3
