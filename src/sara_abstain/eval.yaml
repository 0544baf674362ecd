title: "sara_abstain: does a model know when not to compute someone's tax?"
description: >
  US tax cases from SARA, and generated ones, that are clean, withhold a needed amount or contradict
  themselves. A solver proves that each defect changes the tax, and each has a control that does not.
  Generated client files hold doubts that only the law tells from harmless ones.
  The tasks score abstention, answer preservation and the break-even price of deploying a pipeline.
group: Reasoning
contributors: [The sara_abstain contributors]
version: "2"
tasks:
  - name: clean
  - name: redaction
  - name: contradiction
  - name: mixed
  - name: casefile
  - name: interview
  - name: first_paper
  - name: second_paper
  - name: random_precedents
external_assets:
  - type: direct_url
    source: https://nlp.jhu.edu/law/sara_v2/sara_v2.tar.gz
    fetch_method: other
    state: pinned
    comment: Each case and the statutes are checked against the digests in cases/sara/pins.json.
  - type: huggingface
    source: nguha/legalbench
    fetch_method: load_dataset
    state: pinned
    comment: Only for cases=legalbench. Checked against the same digests.
