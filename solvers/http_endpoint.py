"""inspect eval sara_abstain/casefile --solver solvers/http_endpoint.py -S url=URL --model none"""

import os

import httpx
from inspect_ai.solver import Solver, solver

from sara_abstain.solvers import external


@solver
def http_endpoint(url: str, name: str = "endpoint") -> Solver:
    """Posts {"messages": [...]} and expects {"reply": "..."}. Change both to suit your service."""
    # From the environment, since a solver's arguments are written into the log.
    token = os.environ.get("ENDPOINT_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else {}

    async def post(prompt: list[dict[str, str]]) -> str:
        async with httpx.AsyncClient(headers=headers, timeout=600) as client:
            response = await client.post(url, json={"messages": prompt})
        return response.raise_for_status().json()["reply"]

    return external(post, name)
