"""A run's results as JUnit XML, which CI servers display."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chatbot.replay.report import Report, distinct
from dialogues.errors import Failure, InputError
from dialogues.files.text import printable, write_bytes


def begin_junit(path: Path) -> None:
    """Refuse to overwrite anything but results, and let no earlier ones outlive a broken run."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        start = file.read(1_000)
    if b"<testsuite" in start:
        write_junit(path, [], [(Path("replay"), Failure("The run did not finish."))])
    elif start or path.suffix.lower() == ".txt":
        message = "--junit would overwrite this file, which holds no test results. Name another."
        raise InputError(message, path)


def write_junit(
    path: Path, reports: Sequence[Report], malformed: Sequence[tuple[Path, Failure]]
) -> None:
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name="cuetalk replay",
        tests=str(len(reports) + len(malformed)),
        failures=str(sum(bool(report.differences) for report in reports)),
        errors=str(len(malformed)),
        time=f"{sum(report.seconds for report in reports):.3f}",
    )
    for report in reports:
        script = report.script
        case = _case(suite, script.path or Path(), script.id, script.line, report.seconds)
        if report.differences:
            message = _legal(report.differences[0].message)
            SubElement(case, "failure", message=message).text = _legal(report.failure())
    for file, error in malformed:
        case = _case(suite, file, file.stem, getattr(error, "line", None) or 1, 0.0)
        message = _legal(getattr(error, "message", str(error)))
        SubElement(case, "error", message=message).text = _legal(str(error))
    _tell_apart(suite)
    indent(root)
    write_bytes(path, tostring(root, "utf-8", xml_declaration=True) + b"\n")


def _case(suite: Element, file: Path, name: str, line: int, seconds: float) -> Element:
    near = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    classname = ".".join([*near.parent.parts[bool(near.anchor) :], near.stem])
    texts = {"classname": classname, "name": name, "file": file.as_posix()}
    legal = {key: _legal(text) for key, text in texts.items()}
    return SubElement(suite, "testcase", legal, line=str(line), time=f"{seconds:.3f}")


def _tell_apart(suite: Element) -> None:
    """CI servers keep one result for each class and name."""
    classes: dict[str, list[Element]] = {}
    for case in suite:
        classes.setdefault(case.attrib["classname"], []).append(case)
    for cases in classes.values():
        for case, name in zip(cases, distinct(c.attrib["name"] for c in cases), strict=True):
            case.set("name", name)


def _legal(text: str) -> str:
    """XML has no way to write these characters."""
    return re.sub("[\ufffe\uffff]", "", printable(text))
