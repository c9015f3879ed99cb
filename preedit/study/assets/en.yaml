version: 1
language: en
heading: Which translation is better?
guidelines_title: Guidelines
guidelines: >-
  Read the source, then both translations. Choose the one that gives the meaning of the source more
  accurately and naturally. The two come in random order, and their differences are marked.
source: Source
first_title: First translation
second_title: Second translation
first: First is better
equal: Equally good or bad
second: Second is better
skip: Cannot judge
comment: Comment (optional)
adequacy: Meaning kept (1 none, 5 all)
fluency: Fluency (1 unreadable, 5 flawless)
scores_missing: Please fill in the scales first.
back: Back
forward: Next
progress: "{done} of {total} answered"
unsaved: This answer is not saved yet. Trying again; please keep the page open.
answered_elsewhere: You had already answered that pair elsewhere, and that answer stands.
finished: That was the last pair. Thank you! Your answers are saved, and you can close this page.
completion_code: Your completion code
sheet_help: In the column "answer", type one of these
