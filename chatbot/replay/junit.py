"""A run's results as JUnit XML, which CI servers display."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chatbot.replay.report import Report
from dialogues.errors import InputError
from dialogues.files.text import printable, write_bytes


def write_junit(
    path: Path, reports: Sequence[Report], malformed: Sequence[tuple[Path, InputError]]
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
        case = _case(suite, file, file.stem, error.line or 1, 0.0)
        SubElement(case, "error", message=_legal(error.message)).text = _legal(str(error))
    indent(root)
    write_bytes(path, tostring(root, "utf-8", xml_declaration=True) + b"\n")


def _case(suite: Element, file: Path, name: str, line: int, seconds: float) -> Element:
    texts = {"classname": file.stem, "name": name, "file": file.as_posix()}
    legal = {key: _legal(text) for key, text in texts.items()}
    return SubElement(suite, "testcase", legal, line=str(line), time=f"{seconds:.3f}")


def _legal(text: str) -> str:
    """XML has no way to write these characters."""
    return re.sub("[\ufffe\uffff]", "", printable(text))
