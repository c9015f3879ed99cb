"""The Streamlit pages: judging, the owner's report, and the rule workbench."""
