"""Makes elevation files with GDAL, and reports what GDAL reads in them.

Takes a JSON list of jobs on standard input. A job without "make" is only read. One with
"locate" gives only the longitude and latitude of that column and row.
"""
import json
import math
import sys
from array import array

from osgeo import gdal, osr

gdal.UseExceptions()
gdal.PushErrorHandler("CPLQuietErrorHandler")
# Otherwise GDAL passes over the vertical system of a GeoTIFF 1.0, and the scale that it wrote there.
gdal.SetConfigOption("GTIFF_REPORT_COMPD_CS", "YES")


def system_of(text):
    system = osr.SpatialReference()
    system.SetFromUserInput(text)
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return system


def to_degrees(system, backward=False):
    planet = system_of(f"+proj=longlat +a={system.GetSemiMajor()} +b={system.GetSemiMinor()}")
    return osr.CoordinateTransformation(*((planet, system) if backward else (system, planet)))


def transform_at(system, place):
    """Cells of about 30 by 20 m, at a longitude and latitude or where the system is meant for."""
    if place is None:
        area = system.GetAreaOfUse()
        width = (area.east_lon_degree - area.west_lon_degree) % 360 or 360
        place = [area.west_lon_degree + 0.7 * width, 0.2 * area.south_lat_degree + 0.8 * area.north_lat_degree]
    x, y, _ = to_degrees(system, backward=True).TransformPoint(*place)
    unit = system.GetAngularUnits() * system.GetSemiMajor() if system.IsGeographic() else system.GetLinearUnits()
    return [x, 30 / unit, 0, y, 0, -20 / unit]


def make(path, how):
    rows, columns = len(how["values"]), len(how["values"][0])
    kind = gdal.GetDataTypeByName(how.get("type", "Float32"))
    made = gdal.GetDriverByName("MEM").Create("", columns, rows, how.get("bands", 1), kind)
    if "system" in how:
        system = system_of(how["system"])
        made.SetSpatialRef(system)
        made.SetGeoTransform(how.get("transform") or transform_at(system, how.get("place")))
    elif "transform" in how:
        made.SetGeoTransform(how["transform"])
    made.SetMetadata(how.get("metadata", {}))
    band = made.GetRasterBand(1)
    values = array("d", (math.nan if value is None else value for row in how["values"] for value in row))
    band.WriteRaster(0, 0, columns, rows, values.tobytes(), buf_type=gdal.GDT_Float64)
    setters = {"noData": band.SetNoDataValue, "scale": band.SetScale, "offset": band.SetOffset, "unit": band.SetUnitType}
    for name, setter in setters.items():
        if name in how:
            setter(how[name])
    if "mask" in how:
        made.CreateMaskBand(gdal.GMF_PER_DATASET)
        band.GetMaskBand().WriteRaster(0, 0, columns, rows, bytes(how["mask"]))
    gdal.SetConfigOption("GDAL_TIFF_INTERNAL_MASK", "NO" if how.get("maskBeside") else "YES")
    gdal.SetConfigOption("GDAL_PAM_ENABLED", "YES" if how.get("notes", True) else "NO")
    gdal.GetDriverByName(how.get("driver", "GTiff")).CreateCopy(path, made, options=how.get("options", []))
    gdal.SetConfigOption("GDAL_PAM_ENABLED", None)


def position_of(data, column, row):
    """The longitude and latitude that `gdaltransform -t_srs EPSG:4326` gives."""
    _, place = gdal.Transformer(data, None, ["DST_SRS=EPSG:4326"]).TransformPoint(0, column, row)
    return place[:2]


def place_of(data, system, transform):
    """The middle cell's sides in metres, and the longitudes and latitudes of the grid's corners."""
    if system is None or system.IsLocal():
        unit = system.GetLinearUnits() if system else 1
        return {"ground": [unit * math.hypot(transform[at], transform[at + 3]) for at in (1, 2)]}
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    convert = to_degrees(system)
    a, b = system.GetSemiMajor(), system.GetSemiMinor()

    def degrees(column, row):
        return convert.TransformPoint(*gdal.ApplyGeoTransform(transform, column, row))[:2]

    def in_space(column, row):
        longitude, latitude = map(math.radians, degrees(column, row))
        normal = a * a / math.hypot(a * math.cos(latitude), b * math.sin(latitude))
        ring = normal * math.cos(latitude)
        return ring * math.cos(longitude), ring * math.sin(longitude), normal * (b / a) ** 2 * math.sin(latitude)

    width, height = data.RasterXSize, data.RasterYSize
    x, y = width / 2, height / 2
    return {
        "ground": [math.dist(in_space(x - dx, y - dy), in_space(x + dx, y + dy)) for dx, dy in ((0.5, 0), (0, 0.5))],
        "corners": [degrees(column, row) for row in (0, height) for column in (0, width)],
    }


def read(path):
    data = gdal.OpenEx(path, open_options=["DATATYPE=Float64"] if path.endswith(".asc") else [])
    band = data.GetRasterBand(1)
    stored = array("d", band.ReadRaster(buf_type=gdal.GDT_Float64))
    scale, offset = band.GetScale() or 1, band.GetOffset() or 0
    shown = band.GetMaskBand().ReadRaster()
    transform = data.GetGeoTransform(can_return_null=True)
    return {
        "rows": data.RasterYSize,
        "columns": data.RasterXSize,
        "values": [value * scale + offset if seen and value == value else None for value, seen in zip(stored, shown)],
        "unit": band.GetUnitType(),
        "transform": transform,
        **(place_of(data, data.GetSpatialRef(), transform) if transform else {}),
    }


def do(job):
    try:
        if "make" in job:
            make(job["path"], job["make"])
        if "locate" in job:
            return json.dumps(position_of(gdal.Open(job["path"]), *job["locate"]), allow_nan=False)
        return json.dumps(read(job["path"]), allow_nan=False)
    except Exception as error:
        return json.dumps({"error": repr(error)})


print("[" + ",".join(do(job) for job in json.load(sys.stdin)) + "]")
