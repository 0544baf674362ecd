# The second paper's Table 3, as `sara-abstain study --random-precedents` runs it.
# inspect eval --run-config tasks/second_paper_random_precedents.yaml --model MODEL
task:
  task: sara_abstain/random_precedents
  # To come closer to the paper, with SARA's own Prolog statutes:
  # args:
  #   statutes: reference
