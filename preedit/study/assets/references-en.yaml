# {language} and {target} stand for the English names of the two languages.
version: 1
language: en
translate: Translate
review: Review
heading_translate: Translate into {target}
heading_review: Review the {target} translations
guidelines_title: Guidelines
guidelines: |-
  • Write {target} that sounds natural and stays close to the post, in meaning, tone and formality. Add nothing and explain nothing: remarks go in the comment box.
  • Do not start from a machine translation. Dictionaries and searches are welcome.
  • Carry over handles, links, emoji, "RT" and hashtags. Translate a hashtag only if its script is foreign to {target} readers, and keep its style.
  • Keep deliberate capitals and unusual punctuation. Otherwise follow the rules of {target}.
  • Do not reproduce spelling mistakes. Give chat abbreviations an equivalent, and translate swearing uncensored.
  • Use a name's established {target} form. Leave words that are in {target} already as they are.
  • Supply a subject or object that {target} needs. Where the post is ambiguous, choose a reading that could be right.
  • Confidence is high if you understand the post and trust your translation, reasonable if a word or detail is in doubt, and low if the translation may be wrong. Those marked low are not used.
  • You may skip any post, for any reason.
review_help: Someone else translated these. Correct what needs it, then say how confident you are of the result.
progress: "{done} submitted, {waiting} left"
post: Post {number}
original: Open the original
translation: Translation
translator_said: "The translator's confidence:"
insert: "Insert:"
lost: "Missing from the translation:"
language_question: Is the post in {language}?
language_yes: "Yes"
language_no: "No"
confidence: Confidence
high: High
reasonable: Reasonable
low: Low
skip: Skip this post
comment: Comment (optional)
submit: Submit these posts
submit_anyway: Submit anyway
incomplete: This post needs a translation, its language and a confidence. Or skip it.
losses: A translation lacks a handle, link or emoji of its post. Add it, or submit anyway.
taken: While you were away, this post went to someone else. What you type here is kept, but not used.
saving: Saving…
saved: Saved
submitted: Submitted. Thank you!
unsaved: Your latest changes are not saved yet. Trying again; please keep the page open.
submitted_elsewhere: You had already submitted those posts elsewhere, and that version stands.
finished_translate: There is nothing to translate now. Thank you! Your work is saved.
finished_review: There is nothing to review now. More may come as the others translate.
look_again: Look again
