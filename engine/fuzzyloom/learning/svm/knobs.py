import os, json
from types import SimpleNamespace

K = SimpleNamespace(
    **{
        **dict(
            sig=1.7,
            dev=0.1,
            c0=1.0,
            agree=0.1,
            wp=4.0,
            bar=20.0,
            stop=0.5,
            cprice=3.0,
            tprice=1.0,
            free=0,
            gap=1.0,
            nprem=5,
            rel=0.25,
            keep=1,
            damp=0.03,
            se=0.5,
        ),
        **json.loads(os.environ.get("SVMK", "{}")),
    }
)
