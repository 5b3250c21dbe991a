"""The licences of all that the site carries, as one text."""

from importlib.metadata import distributions

from website.supplies import BUILD, LIBRARIES, REPOSITORY

_NAMES = ("licen", "copying", "notice")


def licences() -> bytes:
    files = (BUILD / "website" / "NOTICE.txt", REPOSITORY / "LICENSE", *sorted((BUILD / "licences").iterdir()))
    texts = {path.name: path.read_bytes() for path in files}
    for package in sorted(distributions(path=[str(LIBRARIES)]), key=lambda it: it.name):
        for file in package.files or ():
            if file.name.lower().startswith(_NAMES):
                texts[f"{package.name} {package.version}: {file.name}"] = file.read_binary()
    return b"\n\n".join(f"==== {name} ====\n\n".encode() + text for name, text in texts.items())
