"""What came of a call to the console's or the studio's API."""


async def done(request):
    response = await request
    assert response.status == 200, await response.text()
    return await response.json()


async def refused(request):
    response = await request
    return response.status, await response.text()
