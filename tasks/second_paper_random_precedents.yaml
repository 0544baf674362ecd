# The second paper's Table 3: few-shot parsing with precedents drawn at random.
# inspect eval --run-config tasks/second_paper_random_precedents.yaml --model MODEL
task:
  task: sara_abstain/clean
  args:
    pipeline: few_shot
    statutes: reference
    precedents: random
