# The resampling baseline that the first paper names but did not run: three draws at temperature 1.
# inspect eval --run-config tasks/first_paper_self_consistency.yaml --model MODEL
task:
  task: sara_abstain/mixed
  args:
    pipeline: self_consistency
generate_config:
  temperature: 1
