"""Shell commands, on a line of their own or inside a sentence."""

import re

# Programs whose name is no everyday word: the name and one argument make a command.
_PROGRAM = (
    r"sudo|apt|apt-get|dpkg|yum|dnf|pacman|npm|npx|pnpm|pip3?|conda|git|svn|hg|kubectl|systemctl"
    r"|journalctl|chmod|chown|chgrp|mkdir|rmdir|rm|cp|mv|ls|cd|ln|ssh|scp|rsync|wget|grep|sed|awk"
    r"|xargs|gcc|g\+\+|cmake|ctest|gradlew?|mvn|adb|ffmpeg|ipconfig|ifconfig|netsh|sfc|chkdsk"
    r"|docker|dotnet|javac|gdb|printf|nohup"
)
_SUBCOMMAND = (
    r"add|build|checkout|clean|clone|commit|compose|config|diff|enable|exec|fetch|get|init|install"
    r"|log|merge|pull|push|rebase|remove|reset|restart|run|shell|start|stash|status|stop|submodule"
    r"|tag|test|uninstall|update|upgrade"
)
# Everyday words too: they need an option, a path or a file name after them.
_WORDLIKE_PROGRAM = (
    r"brew|cargo|cat|curl|echo|export|find|java|kill|make|mount|node|perl|ping|python3?|ruby|sh"
    r"|bash|source|tail|tar|touch|unzip|yarn|zip"
)
_OPTION = r"--?[A-Za-z][\w-]*+"
_SHELL_ARGUMENT = rf"{_OPTION}|[~.]*+/|\$[\w({{]|\w++="

_COMMAND = (
    rf"(?:sudo \S|(?:{_PROGRAM}|brew|cargo|yarn) (?:{_SUBCOMMAND})\b"
    rf"|(?:{_PROGRAM}|{_WORDLIKE_PROGRAM}) (?:{_SHELL_ARGUMENT})"
    r"|make (?:install|clean|all$|test$))"
)
COMMAND_LINE = re.compile(
    rf"{_COMMAND}(?!.*\w[.!?]$)|\./\S|[a-z][\w.+-]*+ {_OPTION}(?!.*\w[.!?]$)"
    rf"|(?:{_PROGRAM})(?: \S++){{1,3}}$|echo (?!.*\w[.!?]$)"
    rf"|(?:{_WORDLIKE_PROGRAM}) \S+?\.\w{{1,4}}(?: [|&>]|$)"
)

# Inside a sentence a command reaches to the next punctuation mark or joining word.
_QUOTED = r""""[^"\n]{0,300}+"|'[^'\n]{0,300}+'"""
_ARGUMENT = rf"(?>(?:{_QUOTED}|[^\s,;.!?)\ufdd0-\ufdd4]|[,;.!?](?=[\w/.]))+)"
_PROSE = r"(?:and|or|but|so|then|because|to|if|when|which|that|it|I|is|was|in|on|for|from|first)\b"
INLINE_COMMAND = rf"(?={_COMMAND})[\w+-]++(?: (?!{_PROSE}){_ARGUMENT}){{1,12}}"
