"""The agent's five tools, over a home that lives in memory. The gate gives each case a fresh one."""

from typing import Any

DEVICES = {
    "lamp": {"location": "Living Room", "on": True},
    "fan": {"location": "Bedroom", "on": False},
    "kettle": {"location": "Kitchen", "on": False},
}
TEMPERATURES: dict[str, float] = {"Living Room": 22, "Bedroom": 19, "Kitchen": 23}


def _unknown(name: str, known: dict[str, Any]) -> dict[str, Any]:
    return {"error": f"There is no {name}. Choose from: {', '.join(known)}."}


def list_devices() -> dict[str, Any]:
    """Lists the names of all devices."""
    return {"devices": list(DEVICES)}


def get_device(name: str) -> dict[str, Any]:
    """Tells where a device is and whether it is on."""
    if name not in DEVICES:
        return _unknown(name, DEVICES)
    return {"name": name, **DEVICES[name]}


def switch_device(name: str, on: bool) -> dict[str, Any]:
    """Turns a device on or off."""
    if name in DEVICES:
        DEVICES[name]["on"] = on
    return get_device(name)


def get_temperature(location: str) -> dict[str, Any]:
    """Reads the temperature of a room, such as Living Room, in degrees Celsius."""
    if location not in TEMPERATURES:
        return _unknown(location, TEMPERATURES)
    return {"location": location, "temperature": TEMPERATURES[location]}


def set_temperature(location: str, temperature: float) -> dict[str, Any]:
    """Sets the temperature of a room, such as Living Room, in degrees Celsius."""
    if location in TEMPERATURES:
        TEMPERATURES[location] = temperature
    return get_temperature(location)
