"""Mistral's error responses."""

from typing import Any

type Json = dict[str, Any]


class RefusalError(Exception):
    """An HTTP status and JSON body that end a request."""

    def __init__(self, status: int, body: Json) -> None:
        super().__init__(status, body)
        self.status = status
        self.body = body

    def as_event(self) -> Json:
        """The websocket form, whose code is an integer where HTTP's is a string."""
        code = int(self.body["code"] or self.status)
        return {"type": "error", "error": {"message": self.body["message"], "code": code}}


def refusal(status: int, kind: str, code: str | None, message: str | Json) -> RefusalError:
    return RefusalError(
        status,
        {
            "object": "error",
            "message": message,
            "type": kind,
            "param": None,
            "code": code,
            "raw_status_code": status,
        },
    )


def unauthorized() -> RefusalError:
    return RefusalError(401, {"detail": "Invalid API Key"})


def no_billing() -> RefusalError:
    message = "You need a subscription to access this API."
    return refusal(402, "billing_no_api_budget_configured", None, message)


def moderation() -> RefusalError:
    return refusal(403, "guardrail_violation", "1920", "Request blocked by guardrail policy")


def invalid_model(model: object) -> RefusalError:
    return refusal(400, "invalid_model", "1500", f"Invalid model: {model}")


def invalid_args(message: str) -> RefusalError:
    return refusal(400, "invalid_request_invalid_args", "3051", message)


def unprocessable(kind: str, where: list[str | int], message: str, given: object) -> RefusalError:
    """A 422, which echoes what it was given."""
    detail = {"type": kind, "loc": where, "msg": message, "input": given}
    return refusal(422, "invalid_request_error", None, {"detail": [detail]})
