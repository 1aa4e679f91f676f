"""Ray on this machine alone."""

import os
import secrets
import site
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from nemesis_env.integrations import needs

with needs("ray"):
    import ray
    from ray._private import ray_constants


@contextmanager
def local_ray(**settings: Any) -> Iterator[str]:
    """Start an instance that listens on loopback and contacts nothing else. Yields its address.

    A plain `ray.init()` listens on the outward address, and asks cloud metadata services where it
    is running. `settings` go to `ray.init`. Ray's logs are removed at the end.
    """
    if ray.is_initialized():
        raise RuntimeError("Ray is already running in this process; call ray.shutdown() first")
    with ExitStack() as held:
        # The folder's name is short, to fit a socket's path.
        scratch = held.enter_context(
            tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True)
        )
        # Despite its name, this variable selects loopback on Linux too. Ray reads it on import.
        private = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
        held.enter_context(patch.dict(os.environ, private))
        held.enter_context(patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False))
        # The instance has an access token of its own. A process otherwise keeps the first it read.
        os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex(32)
        tokens = ray._raylet.AuthenticationTokenLoader.instance()  # type: ignore[attr-defined]
        tokens.reset_cache()
        held.callback(tokens.reset_cache)
        # Only this file in its home folder keeps the head from asking, even with reporting off.
        Path(scratch, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        with patch.dict(os.environ, HOME=scratch, PYTHONUSERBASE=site.getuserbase()):
            started: Any = ray.init("local", include_dashboard=False, _temp_dir=scratch, **settings)
        held.callback(ray.shutdown)
        yield started.address_info["gcs_address"]
