"""The notebook host: the widget, the learner's files, and JupyterLab dressed as a course."""
