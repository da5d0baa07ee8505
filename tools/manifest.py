"""Refreshes the manifest that `self-test` checks the data files by: python -m tools.manifest"""

from pathlib import Path

from wordclass.shipped import integrity

_LITTER = ("Thumbs.db", "desktop.ini")


def data_files() -> list[str]:
    return sorted(
        f"{label}/{path.relative_to(folder).as_posix()}"
        for label, folder in integrity.FOLDERS.items()
        for path in Path(folder).rglob("*")
        if path.is_file() and not path.name.startswith(".") and path.name not in _LITTER
    )


def main() -> None:
    names = data_files()
    Path(integrity.MANIFEST).write_bytes(integrity.manifest_of(names))
    print(f"The manifest lists {len(names)} files.")


if __name__ == "__main__":
    main()
