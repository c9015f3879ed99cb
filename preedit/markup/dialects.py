"""What chat tools and forums add to plain text. None of it is likely to be typed by accident."""

import re

from preedit.markup import markers, phpbb

_LABEL = r"(?:\|[^<>\n]{0,200}+)?"
# Each is one protected span, of the kind that names it.
SPANS = {
    # Discord and Slack: a user, role, channel or group, and Discord's commands. Then Jira.
    "mention": rf"<(?:[@#][!&]?[\w.-]++|!(?:here|channel|everyone|subteam\^\w++)){_LABEL}>"
    r"|</[\w -]{1,100}+:\d++>|\[~[\w.:-]{1,100}+\]",
    "emoji": rf"<a?:\w++:\d++>|{phpbb.SMILEY}",
    "placeholder": r"<t:-?\d++(?::[A-Za-z])?>|<!date\^[^<>\n]{1,400}+>",
    "url": phpbb.ADDRESS,
    # Jira and Textile.
    "image": r"!(?<!\w!)[^\s!|<>\[]{1,200}\.(?i:png|jpe?g|gif|svg|webp|bmp)(?:\|[^!\n]{0,200}+)?!",
    # Keys and certificates. A signed message has prose after its first line.
    "verbatim": r"-----BEGIN (?!PGP SIGNED)[A-Z\d ]{1,50}+-----(?>(?:[^-]++|-(?!----))*)"
    r"-----END [A-Z\d ]{1,50}+-----|-----(?:BEGIN|END) [A-Z\d ]{1,50}+-----(?:\r?\nHash: \w++)?"
    r"|-----(?<!------) ?(?:Original|Forwarded) [Mm]essage ?-----",
    "code": r"\{(?P<macro>code|noformat)(?::[^{}\n]{0,200}+)?\}"
    r"(?>(?:[^{]++|\{(?!code|noformat))*)\{(?P=macro)\}"
    r"|\\begin\{(?P<environment>[a-z]++\*?)\}(?s:.{0,3000}?)\\end\{(?P=environment)\}",
}

_SPOILER_TEXT = r"(?:(?!>!|&gt;!|\n[ \t\r]*+\n)(?s:.)){1,2000}?"
# What follows the ">" of a spoiler on Reddit, where it opens no quote.
SPOILER = rf"!(?={_SPOILER_TEXT}!(?:<(?!/)|&lt;))"
# Prose between two signs: the pattern is the first, and its group the second. They are Reddit's
# spoiler and superscript, Discourse's footnote and the label of Slack's link.
ENCLOSURES = {
    "spoiler": rf"(?:>|&gt;)!(?={_SPOILER_TEXT}(?P<spoiler_end>!(?:<(?!/)|&lt;)))",
    "superscript": r"\^(?<![\w)^]\^)\((?=[^()\n]{1,500}+(?P<superscript_end>\)))",
    "note": r"\^\[(?=[^\[\]\n]{1,500}+(?P<note_end>\])(?![(\[]))",
    "label": r"<(?:[a-z]{2,10}://|mailto:)[^\s<>|]++\|(?=[^<>\n]{1,500}+(?P<label_end>>))",
}
ENCLOSED_BY = {
    **dict.fromkeys(ENCLOSURES, (markers.OPEN, markers.CLOSE)),
    "label": (markers.LINK_OPEN, markers.LINK_CLOSE),
}

FORMULA = (
    r"\$(?<![\w\\$]\$)(?![\s$])[^$\n]{1,300}+(?<![\s\\])\$(?![\w$])"
    r"|\$\$[^$]{1,2000}+\$\$"
    r"|\$(?<![\w\\$]\$) (?=[^$\n]{0,300}?\\[a-z])[^$\n]{1,300}+(?<= )\$(?![\w$])"
    r"|\\\((?:(?!\\\()[^\n]){1,300}?\\\)|\\\[(?:(?!\\\[)(?s:.)){1,1000}?\\\]"
)
_MACRO = re.compile(r"\\[A-Za-z]")
_SIGN = re.compile(r"[\^=+*/]|(?<!\\)_")
_PHRASE = re.compile(r"[A-Za-z]{2} [A-Za-z]{2,}+ [A-Za-z]{2}")
_WORD = re.compile(r"(?<![A-Za-z])(?!(?:log|ln|mod|sin|cos|tan|exp|min|max|d[a-z])\b)[A-Za-z]{2}")
_TAG = re.compile(r"</|<br")

_YAML_LINE = r"(?:[\w\"'.-]++ ?:|[ \t#]|- |(?=\r?\n))[^\n]*+\n"
FRONT_MATTER = re.compile(
    rf"\ufeff?(?:---[ \t\r]*+\n(?=[\w#])(?>(?:{_YAML_LINE})+)(?:---|\.\.\.)"
    r"|\+\+\+[ \t\r]*+\n(?s:.*?)\n\+\+\+)[ \t]*+(?=[\r\n]|\Z)"
)


def is_formula(found: str) -> bool:
    """And not prose between two prices, or between escaped brackets."""
    if _TAG.search(found) and not found.startswith("$$"):
        return False
    if _MACRO.search(found) or not _WORD.search(found):
        return True
    is_one_term = found[0] == "$" and " " not in found
    return is_one_term or bool(_SIGN.search(found) and not _PHRASE.search(found))
