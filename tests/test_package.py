import json

from running import command

LOADED_BY_THE_PLUGIN = """
import json, sys, inspect_ai
before = set(sys.modules)
import sara_abstain._registry
print(json.dumps(sorted(set(sys.modules) - before)))
"""


def test_importing_the_plugin_loads_no_other_library_and_no_prolog():
    loaded = json.loads(command("python", "-c", LOADED_BY_THE_PLUGIN).stdout)
    heavy = ("datasets", "scipy", "pandas", "matplotlib", "pyswip", "sara_abstain.prolog", "sara_abstain.law")
    assert "sara_abstain.tasks" in loaded
    assert not [name for name in loaded if name.startswith(heavy)]


def test_the_command_lists_its_verbs():
    listed = command("sara-abstain", "--help", cold=True).stdout
    verbs = ("ask", "check", "export", "generate", "perturb", "report", "solve", "study")
    assert all(f"  {verb} " in listed for verb in verbs)
