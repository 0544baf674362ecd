"""Tables, figures and a page from logs: logs -> runs -> item sets of methods -> tables -> formats."""
