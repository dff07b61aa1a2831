import pytest

from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from tests.paper.reading import Pdf
from tests.support import CATALOG


@pytest.fixture(autouse=True)
def _application(qapp):
    pass


@pytest.fixture(params=CATALOG.ids)
def game(request):
    return CATALOG[request.param]


@pytest.fixture
def export(tmp_path):
    def export(*items, **options):
        path = tmp_path / "sheet.pdf"
        return Pdf(path, export_pdf(items, path, PaperOptions(**options), CATALOG))

    return export
