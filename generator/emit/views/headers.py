"""The public headers that <tablehlo.h> gathers."""

from . import BaseView

FOLDERS = ("runtime/include/tablehlo", "templates/include/tablehlo")


class View(BaseView):
    @property
    def public(self) -> list[str]:
        paths = [path for folder in FOLDERS for path in (self.root / folder).iterdir()]
        return sorted({path.name.removesuffix(".j2") for path in paths})
