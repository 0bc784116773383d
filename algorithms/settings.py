"""Our entries in the Processing options."""

from processing.core.ProcessingConfig import ProcessingConfig, Setting
from qgis.core import QgsProcessingContext, QgsProcessingUtils
from qgis.PyQt.QtGui import QIcon

from ..api.run import Settings
from . import packages
from .messages import tr

THREADS, GPU, COREML, INTERPRETER = (
    f"URBANFABRIC_{name}" for name in ("THREADS", "GPU", "COREML", "TRAINING_PYTHON")
)


def register(group: str, icon: QIcon) -> None:
    ProcessingConfig.settingIcons[group] = icon
    for setting in (
        Setting(group, THREADS, tr("Threads (0: all)"), 0, valuetype=Setting.INT),
        Setting(group, GPU, tr("Device: use a GPU where there is one"), True),
        Setting(group, COREML, tr("Device: on a Mac, use CoreML, which is less exact"), False),
        Setting(
            group,
            INTERPRETER,
            tr("Python that trains networks (empty: that of QGIS)"),
            "",
            valuetype=Setting.FILE,
        ),
    ):
        ProcessingConfig.addSetting(setting)
        setting.read()


def unregister() -> None:
    for name in (THREADS, GPU, COREML, INTERPRETER):
        ProcessingConfig.removeSetting(name)


def current(context: QgsProcessingContext) -> Settings:
    """Give the options as they are set now."""
    return Settings(
        threads=max(0, int(ProcessingConfig.getSetting(THREADS) or 0)),
        scratch=QgsProcessingUtils.tempFolder(context),
        gpu=bool(ProcessingConfig.getSetting(GPU)),
        coreml=bool(ProcessingConfig.getSetting(COREML)),
        interpreter=ProcessingConfig.getSetting(INTERPRETER) or "",
        packages=packages.folder(),
    )
