"""The MkDocs plugin: it adds the Markdown extension, and finishes the built folder."""

from pathlib import Path

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority

from pycalc.framework.authors_files import register_files
from pycalc.framework.functions.hints import DeclarationError
from pycalc.site.authors_code import authors_code
from pycalc.site.cache import BuildError
from pycalc.site.extension import PycalcExtension
from pycalc.site.finish import finish_site


class Options(Config):  # type: ignore[no-untyped-call]
    """Each switch is off by default, as it changes a whole site and not just its calculators."""

    modules = config_options.ListOfItems(config_options.Type(str), default=[])
    offline = config_options.Type(bool, default=False)
    security_policy = config_options.Type(bool, default=False)
    formulas = config_options.Type(bool, default=False)


class PycalcPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """Listed as `pycalc` under `plugins`."""

    def __init__(self) -> None:
        self._server: LiveReloadServer | None = None
        self._authors_files: set[Path] = set()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """MkDocs keeps a plugin that has this method through every rebuild of `mkdocs serve`."""

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> None:
        self._server = server
        self._watch_authors_files()

    def _watch_authors_files(self) -> None:
        if self._server:
            for path in filter(Path.exists, self._authors_files):
                self._server.watch(str(path))

    def _register_modules(self, folder: Path) -> None:
        # An edit that breaks the build may name a new module, so those beside it are watched too.
        for file in self.config.modules:
            self._authors_files.update((folder / file).parent.glob("*.py"))
        try:
            register_files(self.config.modules, folder)
            self._authors_files |= authors_code().own_files
        except (DeclarationError, BuildError) as error:
            raise PluginError(str(error)) from None
        finally:
            self._watch_authors_files()

    def on_config(self, config: MkDocsConfig) -> None:
        self._register_modules(Path(config.config_file_path).parent)
        config.markdown_extensions.append(PycalcExtension(formulas=self.config.formulas))  # type: ignore[arg-type]

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, BuildError):  # MkDocs prints its own errors without a traceback.
            raise PluginError(str(error)) from None

    @event_priority(-100)  # Last, so that the files of other plugins are stored too.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        finish_site(
            Path(config.site_dir),
            name=config.site_name,
            site_url=config.site_url or "/",
            offline=self.config.offline,
            strict=self.config.security_policy,
        )
