"""Fetch the part of the network for orthophotos that is not in the plugin."""

from pathlib import Path
from typing import Annotated

from ..operation import operation
from ..parameters.inputs import File
from ..run import Run


@operation("Install the encoder for orthophotos")
def install_encoder(
    *,
    run: Run,
    file: Annotated[Path | None, File("Its file, if you have it (empty: download it)")] = None,
) -> None:
    """Downloads DINOv2-small (88 MB) from the Hugging Face model hub. The ready network for
    orthophotos needs it. 'Install dependencies' does this too.

    Example: on a computer without internet, choose a copy of model.safetensors from
    facebook/dinov2-small.
    """
    from ...models.modelfile import encoder

    encoder.install_encoder(run.job, file)
