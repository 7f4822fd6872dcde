"""The sentence encoder: where it is kept, how it is fetched, and the vectors it gives."""

import hashlib
import os
import shutil
import sys
import time
import zlib
from collections.abc import Callable
from functools import lru_cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.writing import locked
from dialogues.memory import release_memory

if TYPE_CHECKING:
    import numpy as np

SETTING = "CUETALK_ENCODER"
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER, NETWORK = "tokenizer.json", "onnx/model_quantized.onnx"
SIZES = {TOKENIZER: 711_661, NETWORK: 22_972_370}
DIGESTS = {
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
LANGUAGE = "en"
"""The language that the encoder reads well."""
MAX_TOKENS = 64
VECTORS_KEPT = 1024
COMMON_WORDS = 20_000
RUNTIME = ("onnxruntime", "tokenizers")
PAUSES = (1, 2, 4)
"""Seconds before each new try at a download that the server has failed."""


class Unavailable(Failure):
    """This machine cannot run the encoder, though nothing is wrong with its files."""


class Encoder:
    """Turns sentences into unit vectors that are close when their meanings are."""

    def __init__(self, folder: Path) -> None:
        # Without this, importing onnxruntime writes a device id and telemetry events.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
            import tokenizers
        except Exception as error:  # A missing system library, or a build for another NumPy.
            raise Unavailable(_cannot("import onnxruntime and tokenizers", error)) from None

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 4
        tokenizers.set_max_threads(1)
        # Care and the listener both ask for a line's vector, and replies come up again.
        self.embed = lru_cache(VECTORS_KEPT)(self._embed)
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER)).compile()
            self._session = onnxruntime.InferenceSession(
                str(folder / NETWORK), options, providers=["CPUExecutionProvider"]
            )
            self.embed("a test")
            sums = [_checksum(folder / name) for name in SIZES]
        except MemoryError as error:
            raise Unavailable(_cannot("be loaded", error)) from None
        except Exception as error:  # Neither library has a common class for its errors.
            message = f"This folder needs a sentence encoder's {TOKENIZER} and {NETWORK}, whole."
            raise InputError(message, folder) from error
        release_memory()  # Loading needs the network twice over.
        self.fingerprint = b"".join(each.to_bytes(4) for each in sums)

    def knows(self, word: str) -> bool:
        """Whether this is a whole word of the encoder's vocabulary."""
        return self._tokenizer.token_to_id(word) is not None

    def is_common(self, word: str) -> bool:
        """Whether it is an everyday word. The vocabulary is in order of frequency."""
        return (self._tokenizer.token_to_id(word) or COMMON_WORDS) < COMMON_WORDS

    def _embed(self, text: str) -> "np.ndarray":
        """One text at a time: in a batch, a quantised network's vectors depend on each other."""
        import numpy as np

        *tokens, last = self._tokenizer.encode(text, padding=None).ids
        ids = np.array([[*tokens[:MAX_TOKENS], last]], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        vector = self._session.run(None, inputs)[0][0].sum(axis=0)
        return vector / np.sqrt(vector @ vector)


def _checksum(path: Path) -> int:
    """Read in pieces, which is quicker than making room for the whole of a large file."""
    total = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 16):
            total = zlib.crc32(piece, total)
    return total


def download_folder() -> Path:
    return places.home() / "encoder"


def switched_off() -> bool:
    return _turned_off() or not runtime_installed()


def _turned_off() -> bool:
    return os.environ.get(SETTING, "").strip().lower() == "off"


def runtime_installed() -> bool:
    """The runtime packages are optional, because some systems have no build of them."""
    return not _missing()


def _missing() -> list[str]:
    return [name for name in RUNTIME if find_spec(name) is None]


def require_runtime() -> None:
    if missing := _missing():
        advice = "`pip install 'cuetalk[encoder]'` adds it, where this system has a build."
        raise Unavailable(f"The sentence encoder needs {' and '.join(missing)}. {advice}")


def chosen_folder() -> Path | None:
    """The folder that the user has named in place of the download."""
    setting = os.environ.get(SETTING)
    return Path(setting).expanduser() if setting and not _turned_off() else None


def _downloaded() -> bool:
    paths = {download_folder() / name: size for name, size in SIZES.items()}
    return all(path.is_file() and path.stat().st_size == size for path, size in paths.items())


def wants_download() -> bool:
    return not (switched_off() or chosen_folder() or _downloaded())


def open_encoder() -> Encoder | None:
    """The encoder on disk, if there is one. This never uses the network."""
    if _turned_off():
        return None
    require_runtime()
    if folder := chosen_folder():
        try:
            return Encoder(folder)
        except InputError as error:
            raise InputError(f"{error.message} Correct or unset {SETTING}.", folder) from None
    if not _downloaded():
        return None
    try:
        return Encoder(download_folder())
    except InputError as error:
        if _drop_damaged():
            return None  # It will be fetched again.
        raise Unavailable(_cannot("be loaded", error.__cause__ or error)) from None


def load_encoder(note: Callable[[str], None] | None = None) -> Encoder | None:
    """Like `open_encoder`, but if this machine cannot run it, `note` or stderr is told why."""
    try:
        return open_encoder()
    except Unavailable as error:
        (note or partial(print, file=sys.stderr))(f"{error} Lines are understood by words alone.")
        return None


def download(progress: Callable[[float], None]) -> None:
    """Fetch the encoder, reporting the share done. A broken download leaves nothing in use."""
    # The hub keeps unfinished files here. It never resumes or deletes those of a killed process.
    remove_unfinished = partial(shutil.rmtree, download_folder() / ".cache", ignore_errors=True)
    with locked(download_folder()):
        remove_unfinished()
        _drop_damaged()
        try:
            _fetch_missing(progress)
        finally:
            remove_unfinished()
        damaged = _drop_damaged()
    if damaged:
        raise Failure(
            f"The sentence encoder could not be downloaded: {damaged[0]} arrived damaged."
        )


def _fetch_missing(progress: Callable[[float], None]) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import HfHubHTTPError
    from huggingface_hub.utils import logging, tqdm

    missing = [name for name in SIZES if not (download_folder() / name).is_file()]
    received: float = sum(size for name, size in SIZES.items() if name not in missing)

    class Bar(tqdm):
        """Reports progress without drawing, since the app may be using the terminal."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            nonlocal received
            received += n or 0
            progress(min(1.0, received / sum(SIZES.values())))

    logging.set_verbosity_error()
    place = {"revision": REVISION, "local_dir": download_folder(), "tqdm_class": Bar}
    for pause in (*PAUSES, None):
        try:
            for name in missing:
                hf_hub_download(REPOSITORY, name, **place)  # type: ignore[call-overload]
            break
        except Exception as error:  # The hub's HTTP library, and so its errors, vary by version.
            # It retries everything itself but a server's error on the file's own request.
            busy = isinstance(error, HfHubHTTPError) and error.response.status_code >= 500
            if not busy or pause is None:
                raise Failure(_cannot("be downloaded", error.__cause__ or error)) from None
            time.sleep(pause)


def _drop_damaged() -> list[str]:
    """Delete the downloaded files that are not what they should be, and name them."""
    paths = {name: download_folder() / name for name in DIGESTS}
    damaged = [
        name
        for name, path in paths.items()
        if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() != DIGESTS[name]
    ]
    for name in damaged:
        paths[name].unlink()
    return damaged


def _cannot(what: str, error: BaseException) -> str:
    reason = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
    return f"The sentence encoder could not {what}: {reason}."
