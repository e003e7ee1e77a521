"""The benchmark's inputs, and the compilers that crash on them."""

import os
import subprocess
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path

from enlarge import Recipe, enlarge

HERE = Path(__file__).resolve().parent
MAIN_CLASSES = {
    "kotlin": "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
    "groovy": "org.codehaus.groovy.tools.FileSystemCompiler",
    "scala": "dotty.tools.dotc.Main",
    "ecj": "org.eclipse.jdt.internal.compiler.batch.Main",
}


@dataclass
class Case:
    name: str
    input: Path
    compiler: str
    """The argument for misjudge."""
    environment: dict[str, str]
    stock: list[str]
    """The stock compiler's command line, less the output folder and the files."""
    shows: list[str]


def names() -> list[str]:
    return list(_table())


def input_of(name: str) -> Path:
    return HERE / "inputs" / _table()[name]["input"]


def enlarged(name: str, lines: int, folder: Path) -> Path:
    """Writes the case's input with about so many lines."""
    recipe, original = _table()[name].get("enlarge"), input_of(name)
    if not recipe:
        raise SystemExit(f"{name} has no `enlarge` in cases.toml")
    path = folder / original.name
    path.write_text(enlarge(original.read_text(), lines, Recipe(**recipe)))
    return path


def prepare(name: str, misjudge: str, work: Path) -> Case:
    """Fetches the case's compiler, and plants its bug below `work` unless it is there."""
    entry = _table()[name]
    compiler = entry["compiler"]
    kind = compiler.split("@")[0]
    folder = _folder_of(compiler, misjudge)
    jvm_options, shows = [], entry.get("shows")
    if "plant" in entry:
        planted = work / "planted" / name
        if not planted.exists():
            _plant(entry["plant"], folder, planted, _folder_of("java", misjudge))
        shows = ["IllegalStateException", f"{entry['plant'][0]}.{entry['plant'][1]}"]
        if kind == "java":
            jvm_options = [f"--patch-module=jdk.compiler={planted}"]
        else:
            compiler, folder = f"{kind}@{planted}", planted
    environment = os.environ | {"MISJUDGE_JVM_OPTIONS": " ".join(jvm_options)}
    stock = _stock_command(kind, folder, jvm_options)
    return Case(name, input_of(name), compiler, environment, stock, shows)


def _table() -> dict[str, dict]:
    return tomllib.loads((HERE / "cases.toml").read_text())


def _folder_of(compiler: str, misjudge: str) -> Path:
    return Path(subprocess.check_output([misjudge, "toolchain", "path", compiler], text=True).strip())


def _plant(place: list[str], jars: Path, out: Path, jdk: Path) -> None:
    command = [jdk / "bin/java", HERE / "PlantCrash.java", out, *place]
    if jars == jdk:
        subprocess.run(command, check=True)
        return
    out.mkdir(parents=True)
    entry = place[0].replace(".", "/") + ".class"
    for jar in jars.glob("*.jar"):
        with zipfile.ZipFile(jar) as original:
            if entry not in original.namelist():
                (out / jar.name).symlink_to(jar)
                continue
            subprocess.run([*command, jar], check=True)
            with zipfile.ZipFile(out / jar.name, "w") as copy:
                for name in original.namelist():
                    copy.writestr(name, (out / name).read_bytes() if name == entry else original.read(name))


def _stock_command(kind: str, folder: Path, jvm_options: list[str]) -> list[str]:
    # Without the optimising JIT, a cold compiler needs far less CPU time.
    jvm_options = [*jvm_options, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
    if kind == "ecj":
        # Only then does it print the exception.
        jvm_options.append("-Djdt.compiler.useSingleThread=true")
    if kind == "java":
        return [str(folder / "bin/javac"), *(f"-J{option}" for option in jvm_options), "-proc:none", "-XDdev"]
    libraries = [*folder.glob("kotlin-stdlib*"), *folder.glob("scala*-library*")]
    class_path = ["-classpath", ":".join(map(str, libraries))]
    options = {
        "kotlin": ["-no-stdlib", "-no-reflect", "-Xdisable-default-scripting-plugin", *class_path],
        "groovy": ["--exception"],
        "scala": class_path,
        "ecj": ["-17", "-proc:none"],
    }
    return ["java", *jvm_options, "-cp", f"{folder}/*", MAIN_CLASSES[kind], *options[kind]]
