# The second paper's Tables 2 and 4, as `sara-abstain study --paper second` runs them.
# inspect eval --run-config tasks/second_paper.yaml --model MODEL
task:
  task: sara_abstain/second_paper
  # To come closer to the paper, with SARA's own Prolog statutes and precedents ranked by a model:
  # args:
  #   statutes: reference
  #   precedents: model
