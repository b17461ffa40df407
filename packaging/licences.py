"""usage: licences.py notice TOOLCHAIN FOLDER     with the libraries' paths on standard input
       licences.py sources TOOLCHAIN TARBALL

What the licences of the tarball's libraries ask for. `notice` writes their terms into FOLDER.
`sources` packs the source and the recipes of those under a GNU licence, and prints the archive."""
import hashlib
import json
import re
import shutil
import sys
import tarfile
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

import yaml

Package = dict[str, Any]


def conda_packages(toolchain: Path) -> list[Package]:
    return [json.loads(path.read_text()) for path in toolchain.glob("conda/conda-meta/*.json")]


def info_of(package: Package) -> Path:
    info = Path(package["extracted_package_dir"], "info")
    if not info.is_dir():
        sys.exit(f"{info} is gone from conda's cache; remove the toolchain, and pack again")
    return info


def terms_of(package: Package) -> str:
    files = sorted(path for path in info_of(package).glob("licenses/**/*") if path.is_file())
    return "\n\n".join([f"{package['name']} {package['version']}: {package['license']}",
                        *(path.read_text(errors="replace") for path in files)])


def write_notice(toolchain: Path, folder: Path, libraries: list[Path]) -> None:
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    for terms in toolchain.glob("debian/usr/share/doc/*/copyright"):
        if not terms.parent.name.endswith(("-dev", "-headers")):
            shutil.copy(terms, folder / f"{terms.parent.name}.txt")
    for exception in toolchain.glob("conda/share/licenses/**/RUNTIME.LIBRARY.EXCEPTION"):
        shutil.copy(exception, folder / "common-licenses/GCC-exception")
    owners = {Path(file).name: package
              for package in conda_packages(toolchain) for file in package["files"]}
    rows = [("LIBRARY", "PACKAGE", "SOURCE")]
    for library in sorted({path.name for path in libraries}):
        if library.startswith("libsleef"):
            rows.append((library, "libsleef3", "debian=12"))
            continue
        package = owners[library]
        (folder / f"{package['name']}.txt").write_text(terms_of(package), encoding="utf-8")
        build = f"{package['version']}-{package['build']}"
        rows.append((library, package["name"], f"conda-forge={build}"))
    (folder / "README.txt").write_text(
        Path(__file__).with_name("libraries-notice.txt").read_text()
        + "".join(f"{library:26} {package:22} {source}\n" for library, package, source in rows))


def sources_of(recipe: Path) -> list[dict[str, Any]]:
    """conda-forge has two kinds of recipe, and each gives one source or several."""
    rendered = recipe / "rendered_recipe.yaml"
    content = (yaml.load(rendered.read_text(), yaml.BaseLoader)["recipe"] if rendered.exists()
               else yaml.load((recipe / "meta.yaml").read_text(), yaml.BaseLoader))
    return content["source"] if isinstance(content["source"], list) else [content["source"]]


def fetch(source: dict[str, Any], folder: Path) -> None:
    for url in source["url"] if isinstance(source["url"], list) else [source["url"]]:
        try:
            with urllib.request.urlopen(url, timeout=120) as answer:
                content = answer.read()
        except OSError as error:
            print(f"{url}: {error}", file=sys.stderr)
            continue
        if hashlib.sha256(content).hexdigest() == source["sha256"]:
            (folder / url.rsplit("/", 1)[1]).write_bytes(content)
            return
        print(f"{url}: not the file that the recipe names", file=sys.stderr)
    sys.exit(f"could not fetch the source of {folder.name}")


def pack_sources(toolchain: Path, tarball: Path) -> Path:
    with tarfile.open(tarball) as packed:
        bundled = set(re.findall(r"(?m)/licences/([^/\n]+)\.txt$", "\n".join(packed.getnames())))
    archive = tarball.with_name(tarball.name.replace(".tar.gz", "-library-sources.tar"))
    with tempfile.TemporaryDirectory() as stage:
        for package in conda_packages(toolchain):
            if package["name"] in bundled and "GPL" in package["license"]:
                folder = Path(stage, package["name"])
                shutil.copytree(info_of(package) / "recipe", folder / "recipe")
                for source in sources_of(folder / "recipe"):
                    fetch(source, folder)
        with tarfile.open(archive, "w") as out:
            out.add(stage, "library-sources")
    return archive


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in ("notice", "sources"):
        sys.exit(__doc__)
    if sys.argv[1] == "notice":
        write_notice(Path(sys.argv[2]), Path(sys.argv[3]),
                     [Path(line) for line in sys.stdin.read().splitlines()])
    else:
        print(pack_sources(Path(sys.argv[2]), Path(sys.argv[3])))
