import gc
from inspect_ai import task
from sara_abstain.tasks import clean

@task
def probe():
    made = clean(cases='synthetic', n=1, pipeline='always_zero')
    print('threshold', gc.get_threshold()[0])
    return made
