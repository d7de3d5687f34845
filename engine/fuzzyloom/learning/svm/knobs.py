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
            stop=1,
            cprice=3.0,
            tprice=1.0,
            free=10,
            cl=0.01,
            pw=0.7,
            em=2,
            cs=3,
            lo=0.03,
            soft=0.02,
            margin=0.93,
            m=0.3,
            dstop=0.1,
            rep=0,
            fa=2,
            rounds=3,
            fall=0.8,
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
