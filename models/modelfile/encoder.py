"""The part of the network for orthophotos that is not ours: the weights of DINOv2-small.

They are fetched once from the model hub. The bundled file holds the rest of the network, and says
where in the hub's file each of these weights lies.
"""

import hashlib
import os
from pathlib import Path
from uuid import uuid4

from osgeo import gdal

from ...core.engine import Job
from ...core.errors import InstallError

REPOSITORY = "facebook/dinov2-small"
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"  # pragma: allowlist secret
SHA256 = (
    "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"  # pragma: allowlist secret
)
BYTES = 88_249_960
FILE_NAME = "dinov2-small.safetensors"


def encoder_address() -> str:
    """Give the file's address on the hub, or on the mirror that the hub's own variable names."""
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{REPOSITORY}/resolve/{REVISION}/model.safetensors"


def encoder_path() -> Path:
    """Give where the file is kept, for every QGIS profile and every Python of this user."""
    cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(cache, "urbanfabric", FILE_NAME)


def is_encoder(path: Path) -> bool:
    """Tell whether a file is the very one that the network was trained with."""
    if not path.is_file() or path.stat().st_size != BYTES:
        return False
    return hashlib.sha256(path.read_bytes()).hexdigest() == SHA256


def install_encoder(job: Job, file: Path | None = None) -> Path:
    """Copy the encoder from a file, or else download it. Nothing is changed unless it is whole."""
    path = encoder_path()
    if is_encoder(path):
        job.feedback.info("The encoder for orthophotos is installed already.")
        return path

    def go_on(share: float, *_: object) -> bool:
        job.feedback.progress(job.span[0] + share * (job.span[1] - job.span[0]))
        return not job.feedback.cancelled()

    source = str(file) if file else f"/vsicurl_streaming/{encoder_address()}"
    staged = path.with_name(f"{uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        gdal.CopyFile(source, str(staged), callback=go_on)
        if not is_encoder(staged):
            raise ValueError("it is another file, or cut short")
        staged.replace(path)
    except (OSError, RuntimeError, ValueError) as error:
        job.stop_if_cancelled()
        raise InstallError(
            "The encoder for orthophotos could not be installed from '{source}'. ({cause}) "
            "Download {address} on any computer, and choose it as the file in 'Install the "
            "encoder for orthophotos'.",
            source=file or REPOSITORY,
            cause=error,
            address=encoder_address(),
        ) from error
    finally:
        staged.unlink(missing_ok=True)
    job.feedback.info("The encoder for orthophotos is installed as '{path}'.", path=path)
    return path


def with_encoder(bundled: Path) -> bytes:
    """Give the content of the bundled file with the encoder's weights put in."""
    import onnx

    if not is_encoder(encoder_path()):
        raise InstallError(
            "The network for orthophotos needs its encoder, a download of 88 MB. Run Set-up > "
            "'Install the encoder for orthophotos' (installencoder) once."
        )
    model = onnx.load(bundled, load_external_data=False)
    onnx.load_external_data_for_model(model, str(encoder_path().parent))
    return model.SerializeToString()
