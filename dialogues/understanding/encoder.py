"""The sentence encoder: where it is kept, how it is fetched, and the vectors it gives."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.text import write_bytes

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
MAX_TOKENS = 40
TIMEOUT_SECONDS = 10


COMMON_WORDS = 20_000


class Encoder:
    """Turns sentences into unit vectors that are close when their meanings are."""

    def __init__(self, folder: Path) -> None:
        # Without this, importing onnxruntime writes a device id and telemetry events.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import tokenizers

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        tokenizers.set_max_threads(1)
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER)).compile()
            self._session = onnxruntime.InferenceSession(
                str(folder / NETWORK), options, providers=["CPUExecutionProvider"]
            )
            self.embed("a test")
        except Exception as error:  # Neither library has a common class for its errors.
            message = f"This folder needs a sentence encoder's {TOKENIZER} and {NETWORK}, whole."
            raise InputError(message, folder) from error
        sums = (zlib.crc32((folder / name).read_bytes()) for name in SIZES)
        self.fingerprint = b"".join(each.to_bytes(4) for each in sums)

    def knows(self, word: str) -> bool:
        """Whether this is a whole word of the encoder's vocabulary."""
        return self._tokenizer.token_to_id(word) is not None

    def is_common(self, word: str) -> bool:
        """Whether it is an everyday word. The vocabulary is in order of frequency."""
        return (self._tokenizer.token_to_id(word) or COMMON_WORDS) < COMMON_WORDS

    def embed(self, text: str) -> "np.ndarray":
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


def download_folder() -> Path:
    return places.home() / "encoder"


def switched_off() -> bool:
    return os.environ.get(SETTING, "").strip().lower() == "off" or not runtime_installed()


def runtime_installed() -> bool:
    """ONNX Runtime lags behind new Pythons, where the game plays on word features."""
    return find_spec("onnxruntime") is not None


def chosen_folder() -> Path | None:
    """The folder that the user has named in place of the download."""
    setting = os.environ.get(SETTING)
    return Path(setting).expanduser() if setting and not switched_off() else None


def _downloaded() -> bool:
    paths = {download_folder() / name: size for name, size in SIZES.items()}
    return all(path.is_file() and path.stat().st_size == size for path, size in paths.items())


def wants_download() -> bool:
    return not (switched_off() or chosen_folder() or _downloaded())


def load_encoder() -> Encoder | None:
    """The encoder on disk, if there is one. This never uses the network."""
    if folder := chosen_folder():
        try:
            return Encoder(folder)
        except InputError as error:
            raise InputError(f"{error.message} Correct or unset {SETTING}.", folder) from None
    if switched_off() or not _downloaded():
        return None
    try:
        return Encoder(download_folder())
    except InputError:
        shutil.rmtree(download_folder(), ignore_errors=True)  # Damaged: it will be fetched again.
        return None


def download(progress: Callable[[float], None]) -> None:
    """Fetch the encoder, reporting the share done. A broken download leaves nothing in use."""
    from huggingface_hub import get_session, hf_hub_url

    # The hub's own downloader retries for half a minute with no network, and logs as it does.
    received = 0
    for name, size in SIZES.items():
        content = bytearray()
        url = hf_hub_url(REPOSITORY, name, revision=REVISION)
        try:
            with get_session().stream(
                "GET", url, timeout=TIMEOUT_SECONDS, follow_redirects=True
            ) as response:
                response.raise_for_status()
                for chunk in response.iter_bytes(1 << 18):
                    content += chunk
                    progress(min(1.0, (received + len(content)) / sum(SIZES.values())))
        except Exception as error:  # The hub's HTTP library, and so its errors, vary by version.
            reason = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
            raise Failure(f"The sentence encoder could not be downloaded: {reason}.") from None
        if hashlib.sha256(content).hexdigest() != DIGESTS[name]:
            raise Failure(f"The sentence encoder could not be downloaded: {name} arrived damaged.")
        write_bytes(download_folder() / name, bytes(content))
        received += size
