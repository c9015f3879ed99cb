"""Shell commands, on a line of their own or inside a sentence. The lists are model-written."""

import re
from collections.abc import Iterator

from preedit.markup import markers
from preedit.markup.english import is_prose, prose_words, words

# Names that are no everyday word: with any argument they make a line of their own a command.
_PROGRAMS = words("""
    sudo apt apt-get dpkg yum dnf pacman zypper apk npm npx pnpm nvm pip pip3 pipx pipenv conda git
    svn hg kubectl systemctl journalctl chmod chown chgrp mkdir rmdir rm cp mv ls cd ln ssh scp
    rsync wget grep sed awk xargs gcc g++ cmake ctest gradle gradlew mvn adb ffmpeg ipconfig
    ifconfig netsh sfc chkdsk docker docker-compose podman dotnet javac gdb printf nohup psql
    mysqldump pg_dump rustup rustc pytest openssl gpg ufw iptables nslookup crontab supervisorctl
    winget choco gcloud gsutil gh minikube virtualenv pyenv rbenv ssh-keygen redis-cli certbot
""")
# Also the names of products, which people write about: they need a subcommand or an option.
_PRODUCTS = words("""
    helm terraform ansible ansible-playbook vagrant aws az heroku firebase vercel netlify flatpak
    brew cargo yarn bun deno uv composer flutter ng rake nginx mysql sqlite3 php django-admin
""")
_SUBCOMMANDS = words("""
    add apply audit auth branch build cache check checkout ci clean clone commit compose config
    configure cp create delete deploy describe destroy diff disable doctor down ec2 enable env exec
    fetch fmt freeze generate get images import info init inspect install list lock log login logs
    ls merge migrate new plan prune ps pub publish pull purge push rebase reload remote remove repo
    require reset restart restore revert rm rollback rollout run s3 search serve services shell
    show start stash status stop submodule switch sync tag template test uninstall up update upgrade
    validate
""")
# After a name these are as likely to be nouns: "my git repo".
_NOUNS = words("cache config images repo template")
# Everyday words: they need an option, a path or a file name, or one of these subcommands.
_WORDLIKE = {
    **dict.fromkeys(words("bash cat curl echo export find java kill mount node perl ping"), ""),
    "service": "",
    **dict.fromkeys(words("python python3 ruby sh source tail tar touch unzip zip"), ""),
    "make": "install uninstall clean distclean",
    "go": "mod vet fmt env",
    "bundle": "exec install",
    "gem": "install uninstall",
    "poetry": "add install lock run shell init",
    "snap": "install refresh",
    "rails": "new generate server console",
    "php": "artisan",
}
_NAMES = _PROGRAMS.union(_PRODUCTS, _WORDLIKE)

_NAME = re.compile(r"(?<![\w.+-])[a-z][\w+-]*+(?= \S)")
_NAME_AFTER_SIGN = re.compile(rf"""[(\["'“‘`*>:,;|{markers.RESERVED}]([a-z][\w+-]*+) """)
_ARGUMENT = re.compile(
    r""" (?!\()((?>(?:"[^"\n]{0,300}+"|(?<!\w)'[^'\n]{0,300}+'"""
    rf"|[^\s,;:.!?){markers.WRAP}{markers.TAGS}]|[,;:.!?](?=[\w/.\\$]))+))"
)
_OPTION = re.compile(r"--?[A-Za-z]")
_SHELL_ARGUMENT = re.compile(rf"{_OPTION.pattern}|[~.]*+/|\$[\w({{]|\w++=|[a-z]++:[a-z]")
_FILE = re.compile(r"[\w./-]+\.[A-Za-z]\w{0,3}|[\w-]++\.\w++/\S+|\./\S*")
_SCRIPT = re.compile(r"[\w./-]+\.(?:py|js|sh|rb|pl|php|yml|yaml)")
_INFLECTED = re.compile(r"[a-z]{3,}(?:ed|ing|ly)")
_SENTENCE_END = re.compile(r"\w[.!?]$")
_MOST_ARGUMENTS = 30


def is_command_line(line: str) -> bool:
    if line.startswith("./"):
        return line[2:3].strip() != ""
    name, _, rest = line.partition(" ")
    if not (name[:1].islower() and (name in _NAMES or " -" in line)) or is_prose(name):
        return False
    arguments = rest.split()
    if not arguments or _SENTENCE_END.search(line):
        return False
    if name == "echo":
        return True
    prose = len(prose_words(rest))
    if _is_command(name, arguments):
        return prose < 2
    if name in _PROGRAMS:
        return len(arguments) <= 4 and not any(map(_ends_command, arguments))
    if name in _WORDLIKE and _FILE.fullmatch(arguments[0]):
        return not prose
    if name == "service" and len(arguments) == 2 and arguments[1] in _SUBCOMMANDS:
        return not prose
    if name == "make" and arguments in (["all"], ["test"]):
        return True
    return not prose and any(map(_OPTION.match, arguments[:4])) and bool(_NAME.match(line))


def inline_commands(text: str) -> Iterator[tuple[int, int]]:
    """Inside a sentence a command reaches to the next punctuation mark or word of prose."""
    if " -" not in text and _NAMES.isdisjoint([*text.split(), *_NAME_AFTER_SIGN.findall(text)]):
        return
    end = 0
    for name in _NAME.finditer(text):
        if name.start() >= end and (name[0] in _NAMES or "-" in name[0]):
            found = list(_arguments(text, name.end()))
            if found and _is_command(name[0], [argument[1] for argument in found]):
                end = found[-1].end()
                yield name.start(), end


def _arguments(text: str, position: int) -> Iterator[re.Match[str]]:
    for _ in range(_MOST_ARGUMENTS):
        found = _ARGUMENT.match(text, position, position + 1000)
        if not found or _ends_command(found[1]):
            return
        yield found
        position = found.end()


def _ends_command(word: str) -> bool:
    return is_prose(word) or bool(_INFLECTED.fullmatch(word))


def _is_command(name: str, arguments: list[str]) -> bool:
    first, second = [*arguments, ""][:2]
    if name not in _NAMES:
        return "-" in name and first in _SUBCOMMANDS and bool(_OPTION.match(second))
    if name == "sudo" or _SHELL_ARGUMENT.match(first) or first in _WORDLIKE.get(name, "").split():
        return True
    if name in _WORDLIKE:
        runs_script = _SCRIPT.fullmatch(first) and name.startswith(("py", "node", "php", "bash"))
        takes_target = _OPTION.match(second) or _FILE.fullmatch(second)
        return bool(runs_script or (name == "go" and first in _SUBCOMMANDS and takes_target))
    if first in _NOUNS:
        return second in _SUBCOMMANDS or bool(_OPTION.match(second) or _FILE.fullmatch(second))
    has_option = name in _PROGRAMS and any(map(_OPTION.match, arguments[:3]))
    return first in _SUBCOMMANDS or has_option
