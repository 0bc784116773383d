"""Our entries in the Processing options."""

from processing.core.ProcessingConfig import ProcessingConfig, Setting
from qgis.PyQt.QtGui import QIcon

from .messages import tr

INTERPRETER = "URBANFABRIC_TRAINING_PYTHON"


def register(group: str, icon: QIcon) -> None:
    ProcessingConfig.settingIcons[group] = icon
    label = tr("Python that trains networks (empty: that of QGIS)")
    setting = Setting(group, INTERPRETER, label, "", valuetype=Setting.FILE)
    ProcessingConfig.addSetting(setting)
    setting.read()


def unregister() -> None:
    ProcessingConfig.removeSetting(INTERPRETER)


def training_interpreter() -> str:
    return ProcessingConfig.getSetting(INTERPRETER) or ""
