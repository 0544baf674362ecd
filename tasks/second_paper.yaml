# The second paper's Tables 2 and 4: nine methods from six draws, on SARA's own Prolog statutes.
# inspect eval --run-config tasks/second_paper.yaml --model MODEL --model-role ranker=MODEL
task:
  task: sara_abstain/clean
  args:
    pipeline: all_methods
    statutes: reference
    precedents: model
