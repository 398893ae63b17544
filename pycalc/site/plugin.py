"""The MkDocs plugin: it adds the Markdown extension, and finishes the built folder."""

from pathlib import Path

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority

from pycalc.site.cache import BuildError
from pycalc.site.extension import PycalcExtension
from pycalc.site.finish import finish_site


class Options(Config):  # type: ignore[no-untyped-call]
    """Each is off by default, as each changes a whole site and not just its calculators."""

    offline = config_options.Type(bool, default=False)
    security_policy = config_options.Type(bool, default=False)
    formulas = config_options.Type(bool, default=False)


class PycalcPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """Listed as `pycalc` under `plugins`."""

    def on_config(self, config: MkDocsConfig) -> None:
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
