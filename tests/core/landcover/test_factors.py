"""Which classes are roofs."""

from urbanfabric.core.landcover.parcels.factors import roof_values
from urbanfabric.core.legend import MapClass


def test_roofs_are_known_by_their_names_however_those_are_written():
    roofs = ["roof_red", "flat_roof", "FlatRoof", "roof2", "Rooftops", "non-residential building"]
    roofs += ["Flachdach", "Wohngebäude", "GEBAEUDE", "tejado_rojo", "roof without gravel"]
    others = ["non-building", "no_roof", "NonBuilding", "nonbuilding", "not a building", "road"]
    others += ["waterproof", "Nichtgebäude", "Nicht-Gebäude", "kein Dach", "sin edificios"]
    classes = [MapClass(value, name, "") for value, name in enumerate(roofs + others)]
    assert [classes[value].name for value in roof_values(classes, "")] == roofs
