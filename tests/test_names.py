import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_each_class_name_has_one_meaning():
    files = (
        f for name in ("chatbot", "dialogues", "learning") for f in ROOT.glob(f"{name}/**/*.py")
    )
    texts = (file.read_text(encoding="utf-8") for file in files)
    names = Counter(name for text in texts for name in re.findall(r"^class ([A-Z]\w*)", text, re.M))
    assert [name for name, count in names.items() if count > 1] == []
