openapi: 3.1.0
info:
  title: Turnkeeper
  version: '1'
  description: Play Targi and Target Rich turn by turn. Sign in, create a match, and
    post one of your prompt's `options` back to `/moves`. Any move can be retried
    blindly.
paths:
  /api/v1/auth/register:
    post:
      operationId: register
      summary: Create an account
      description: Create an account.
      tags:
      - auth
      parameters: []
      security: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        '400':
          description: |-
            `invalid_request`: The body, query or an action is malformed.

            `weak_password`: The password is too short or too common.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`username_taken`: Somebody has this username.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
  /api/v1/auth/login:
    post:
      operationId: log_in
      summary: Log in
      description: Each log-in gives a token of its own, which lasts until it is revoked.
      tags:
      - auth
      parameters: []
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`invalid_credentials`: The username or password is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
  /api/v1/auth/guest:
    post:
      operationId: create_guest
      summary: Play as a guest
      description: The token is the only way into the account until it is upgraded.
      tags:
      - auth
      parameters: []
      security: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestSignIn'
  /api/v1/auth/logout:
    post:
      operationId: log_out
      summary: Revoke the token of this request
      description: Revoke the token of this request.
      tags:
      - auth
      parameters: []
      security:
      - token: []
      - oauth: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/auth/confirm-email:
    post:
      operationId: confirm_email
      summary: Confirm an email address
      description: Confirm an email address.
      tags:
      - auth
      parameters: []
      security: []
      responses:
        '204':
          description: No Content
        '400':
          description: |-
            `invalid_request`: The body, query or an action is malformed.

            `invalid_link`: The mailed token is wrong, used up or expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MailedToken'
  /api/v1/auth/password-reset:
    post:
      operationId: request_password_reset
      summary: Ask for a password reset by mail
      description: The answer is the same whether or not an account has confirmed
        this address.
      tags:
      - auth
      parameters: []
      security: []
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`mail_unavailable`: This server is not set up to send mail.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
  /api/v1/auth/password-reset/confirm:
    post:
      operationId: reset_password
      summary: Set a new password with a mailed token
      description: Every device, personal token and app of the account is revoked.
      tags:
      - auth
      parameters: []
      security: []
      responses:
        '204':
          description: No Content
        '400':
          description: |-
            `invalid_request`: The body, query or an action is malformed.

            `invalid_link`: The mailed token is wrong, used up or expired.

            `weak_password`: The password is too short or too common.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordReset'
  /api/v1/me:
    get:
      operationId: get_me
      summary: My account
      description: My account.
      tags:
      - account
      parameters: []
      security:
      - token:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: update_me
      summary: Change my account
      description: |-
        A new `email` is sent a link, and is used once that is confirmed; null removes the address.
        Only a token from `/auth` can change it. An OAuth app can change only the `mail_` choices.
      tags:
      - account
      parameters: []
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `username_taken`: Somebody has this username.

            `guest_account`: A guest must upgrade before doing this.

            `mail_unavailable`: This server is not set up to send mail.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChange'
    delete:
      operationId: delete_me
      summary: Delete my account
      description: Running matches are resigned. Other players keep their matches,
        without my name.
      tags:
      - account
      parameters: []
      security:
      - token:
        - account
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/upgrade:
    post:
      operationId: upgrade_guest
      summary: Give a guest a username and password
      description: The id, the token and all matches stay.
      tags:
      - account
      parameters: []
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '400':
          description: |-
            `invalid_request`: The body, query or an action is malformed.

            `weak_password`: The password is too short or too common.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `username_taken`: Somebody has this username.

            `not_a_guest`: The account has a username and password already.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
  /api/v1/me/password:
    post:
      operationId: change_password
      summary: Change my password
      description: My other devices are logged out.
      tags:
      - account
      parameters: []
      security:
      - token:
        - account
      responses:
        '204':
          description: No Content
        '400':
          description: |-
            `invalid_request`: The body, query or an action is malformed.

            `weak_password`: The password is too short or too common.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `wrong_password`: The current password is wrong.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`guest_account`: A guest must upgrade before doing this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      summary: My devices and personal tokens
      description: My devices and personal tokens.
      tags:
      - account
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: create_token
      summary: Create a personal token
      description: It can have only scopes that the token of this request has, and
        does not outlast its expiry.
      tags:
      - account
      parameters: []
      security:
      - token:
        - account
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: The account has as many of these as it may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
  /api/v1/me/tokens/{token_id}:
    delete:
      operationId: revoke_token
      summary: Revoke a token
      description: Revoke a token.
      tags:
      - account
      parameters:
      - name: token_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches:
    get:
      operationId: list_matches
      summary: My matches
      description: |-
        Newest first, invitations included. With `my_turn` it is the inbox: every match that waits
        on my move, response, acceptance or readiness.
      tags:
      - matches
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: game
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: status
        in: query
        schema:
          type: array
          items:
            enum:
            - active
            - cancelled
            - finished
            - lobby
            - paused
        required: false
      - name: my_turn
        in: query
        schema:
          type: boolean
        required: false
        description: Only matches that wait on me, nearest deadline first.
      security:
      - token:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: create_match
      summary: Create a match
      description: It starts at once if nobody has to join or get ready.
      tags:
      - matches
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          maxLength: 255
        description: Any unique text. A repeat with the same key gets the first answer.
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: The account has as many of these as it may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            `invalid_setup`: No match can have these seats, clocks or options.

            `idempotency_key_reused`: The key was used for another request.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
  /api/v1/matches/{match_id}:
    get:
      operationId: get_match
      summary: A match, as I may see it
      description: With `after_version` and `wait`, the answer comes as soon as there
        is a newer version.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: after_version
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - name: wait
        in: query
        schema:
          type: number
          minimum: 0
        required: false
        description: Seconds to wait for a change. More than 60 counts as 60.
      - name: If-None-Match
        in: header
        schema:
          type: string
      security:
      - token:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          headers:
            ETag:
              schema:
                type: string
        '204':
          description: No version after `after_version` came within `wait` seconds.
        '304':
          description: The match is as the ETag in `If-None-Match` had it.
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/moves:
    post:
      operationId: make_move
      summary: Answer my prompt
      description: |-
        The actions are applied all or nothing. Only the last may reveal something or hand over.
        Sending the same prompt and actions again answers 200 and has no second effect.
      tags:
      - play
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `stale_prompt`: That prompt is not open to you. `match` has the match as it stands.

            `match_paused`: An admin paused the match. The prompt will reopen.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`: The rules forbid the action at `action_index`.
            `rule` says which.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
  /api/v1/matches/{match_id}/preview:
    post:
      operationId: preview_move
      summary: Try out a run of actions
      description: Changes nothing, and stops before the first action that `reveals`.
      tags:
      - play
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `stale_prompt`: That prompt is not open to you. `match` has the match as it stands.

            `match_paused`: An admin paused the match. The prompt will reopen.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_action`: The rules forbid the action at `action_index`.
            `rule` says which.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreviewRequest'
  /api/v1/matches/{match_id}/standing-order:
    put:
      operationId: set_standing_order
      summary: Pass out-of-turn responses without being asked
      description: Null ends the order. Others are not told, and the match's version
        stays as it is.
      tags:
      - play
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`wrong_status`: The match''s status does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StandingOrderRequest'
  /api/v1/matches/{match_id}/events:
    get:
      operationId: list_events
      summary: What happened, as I may hear it
      description: Events are numbered from 1 with no gaps, the same for every viewer.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        description: The number of the last event that you have.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 500
        required: false
      security:
      - token:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/versions/{version}:
    get:
      operationId: get_version
      summary: The state at an earlier version, as my seat saw it
      description: The state at an earlier version, as my seat saw it.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: version
        in: path
        schema:
          type: integer
        required: true
      security:
      - token:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/export:
    get:
      operationId: export_match
      summary: A match that is over, with its secret
      description: A match that is over, with its secret.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`wrong_status`: The match''s status does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/join:
    post:
      operationId: join_match
      summary: Take a seat
      description: A private match needs an invitation or its code. Repeating this
        changes nothing.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `match_full`: The match has no seat for you.

            `seat_taken`: The seat that you named is not open.

            `wrong_status`: The match's status does not allow this.

            `limit_reached`: The account has as many of these as it may.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_setup`: No match can have these seats, clocks or
            options.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
  /api/v1/matches/{match_id}/ready:
    post:
      operationId: get_ready
      summary: Say that I am ready
      description: A game that `needs_ready` starts when all are. Until then the Hunter
        can be changed here.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`wrong_status`: The match''s status does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_setup`: No match can have these seats, clocks or
            options.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadyRequest'
  /api/v1/matches/{match_id}/leave:
    post:
      operationId: leave_match
      summary: Leave a lobby, or decline an invitation
      description: The seat becomes open. If the host leaves last, the match is cancelled.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`wrong_status`: The match''s status does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/resign:
    post:
      operationId: resign_match
      summary: Resign
      description: A team concedes when all its people have resigned. Until then a
        bot plays for them.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`wrong_status`: The match''s status does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/reclaim:
    post:
      operationId: reclaim_seat
      summary: Take my seat back from a bot
      description: Take my seat back from a bot.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`wrong_status`: The match''s status does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/rematch:
    post:
      operationId: rematch
      summary: Offer or accept a rematch
      description: Returns the new match, which is the same one however many ask.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `not_seated`: You may watch this match, but have no seat in it.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_full`: The match has no seat for you.

            `limit_reached`: The account has as many of these as it may.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/join:
    post:
      operationId: join_by_code
      summary: Take a seat with a join code
      description: Take a seat with a join code.
      tags:
      - matches
      parameters: []
      security:
      - token:
        - play
      - oauth:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `match_full`: The match has no seat for you.

            `seat_taken`: The seat that you named is not open.

            `wrong_status`: The match's status does not allow this.

            `limit_reached`: The account has as many of these as it may.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_setup`: No match can have these seats, clocks or
            options.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodeJoinRequest'
  /api/v1/lobby:
    get:
      operationId: list_lobby
      summary: Public matches with an open seat
      description: Public matches with an open seat.
      tags:
      - matches
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: game
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      security:
      - token:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/feed:
    get:
      operationId: get_feed
      summary: News of all my matches
      description: |-
        Resuming from `cursor` gives every item once and in order. With `wait`, an empty answer is
        held back until there is news. Without `after`, it starts at the oldest news that is kept.
      tags:
      - play
      parameters:
      - name: after
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: A cursor, or `now` for one that skips all news so far.
      - name: wait
        in: query
        schema:
          type: number
          minimum: 0
        required: false
        description: Seconds to wait for a change. More than 60 counts as 60.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 200
        required: false
      security:
      - token:
        - read
      - oauth:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`cursor_expired`: The feed no longer holds the news after
            that cursor.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games:
    get:
      operationId: list_games
      summary: The games on offer
      description: The games on offer.
      tags:
      - games
      parameters:
      - name: If-None-Match
        in: header
        schema:
          type: string
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: It is as the ETag in `If-None-Match` had it.
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}:
    get:
      operationId: get_game
      summary: A game with all its cards
      description: States name cards by id. This has the rest, so fetch it once for
        each `content_hash`.
      tags:
      - games
      parameters:
      - name: game
        in: path
        schema:
          type: string
        required: true
      - name: content
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
        description: A match's `content_hash`, for the cards that it is played with.
      - name: If-None-Match
        in: header
        schema:
          type: string
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDetail'
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: It is as the ETag in `If-None-Match` had it.
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/apps:
    get:
      operationId: list_apps
      summary: The apps that I registered
      description: The apps that I registered.
      tags:
      - oauth
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: create_app
      summary: Register an OAuth app
      description: Any user can then let it in, through the authorization code flow
        with PKCE (S256).
      tags:
      - oauth
      parameters: []
      security:
      - token:
        - account
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewApp'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `limit_reached`: The account has as many of these as it may.

            `guest_account`: A guest must upgrade before doing this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppRequest'
  /api/v1/me/apps/{client_id}:
    get:
      operationId: get_app
      summary: An app that I registered
      description: An app that I registered.
      tags:
      - oauth
      parameters:
      - name: client_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: update_app
      summary: Change an app
      description: Change an app.
      tags:
      - oauth
      parameters:
      - name: client_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/App'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppChange'
    delete:
      operationId: delete_app
      summary: Delete an app
      description: Its tokens and webhooks go with it, for every user.
      tags:
      - oauth
      parameters:
      - name: client_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/apps/{client_id}/secret:
    post:
      operationId: renew_app_secret
      summary: Replace an app's secret
      description: The old one stops working at once. Users' tokens stay.
      tags:
      - oauth
      parameters:
      - name: client_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewApp'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`public_app`: The app is public, so it has no secret.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/grants:
    get:
      operationId: list_grants
      summary: The apps that may use my account
      description: The apps that may use my account.
      tags:
      - oauth
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      security:
      - token:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GrantPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/grants/{client_id}:
    delete:
      operationId: revoke_grant
      summary: Take back an app's access
      description: Its tokens and the webhooks that it made for me go at once.
      tags:
      - oauth
      parameters:
      - name: client_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks:
    get:
      operationId: list_webhooks
      summary: My webhooks
      description: An OAuth app sees only those that it made.
      tags:
      - webhooks
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: create_webhook
      summary: Create a webhook
      description: |-
        From now on it is sent the items of my feed, signed in the Standard Webhooks format. The
        token needs the `read` scope as well.
      tags:
      - webhooks
      parameters: []
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`: The account has as many of these as it may.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`url_refused`: The URL is malformed, or its host is not public.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
  /api/v1/me/webhooks/{webhook_id}:
    get:
      operationId: get_webhook
      summary: A webhook
      description: A webhook.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: update_webhook
      summary: Change a webhook
      description: |-
        Turning it off fails its pending deliveries. Turning it on resumes from that moment. The
        token needs the `read` scope as well.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`url_refused`: The URL is malformed, or its host is not public.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChange'
    delete:
      operationId: delete_webhook
      summary: Delete a webhook and its log
      description: Delete a webhook and its log.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{webhook_id}/test:
    post:
      operationId: test_webhook
      summary: Send a `webhook.test` event
      description: The delivery log shows how it went. It is sent even if the webhook
        is off.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        required: true
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          maxLength: 255
        description: Any unique text. A repeat with the same key gets the first answer.
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`idempotency_key_reused`: The key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{webhook_id}/deliveries:
    get:
      operationId: list_deliveries
      summary: A webhook's delivery log
      description: Newest first. The token needs the `read` scope as well.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        required: true
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: status
        in: query
        schema:
          enum:
          - delivered
          - failed
          - pending
        required: false
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{webhook_id}/deliveries/{delivery_id}/redeliver:
    post:
      operationId: redeliver
      summary: Send a delivery again
      description: It keeps its `webhook-id`. The token needs the `read` scope as
        well.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        schema:
          type: string
        required: true
      - name: delivery_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - account
      - oauth:
        - account
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/matches/{match_id}/board.svg:
    get:
      operationId: get_board
      summary: A picture of the match, as I may see it
      description: |-
        It is self-contained, and sized for a phone. A seat's picture shows its hand: for a chat
        that others read, fetch a public match with no token.
      tags:
      - matches
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
        description: An earlier one.
      - name: If-None-Match
        in: header
        schema:
          type: string
      security:
      - token:
        - read
      - oauth:
        - read
      - {}
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
            text/xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: The picture is as the ETag in `If-None-Match` had it.
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`insufficient_scope`: The token lacks the route''s scope.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/overview:
    get:
      operationId: admin_get_overview
      summary: Whether the service is keeping up
      description: Whether the service is keeping up.
      tags:
      - admin
      parameters: []
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Overview'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches:
    get:
      operationId: admin_list_matches
      summary: Find any match
      description: Newest first.
      tags:
      - admin
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: player
        in: query
        schema:
          examples:
          - ada
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: game
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: status
        in: query
        schema:
          type: array
          items:
            enum:
            - active
            - cancelled
            - finished
            - lobby
            - paused
        required: false
      - name: attention
        in: query
        schema:
          enum:
          - overdue
          - stuck
          - waiting_on_bots
        required: false
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatchPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches/{match_id}:
    get:
      operationId: admin_get_match
      summary: Any match, without its state
      description: Any match, without its state.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches/{match_id}/state:
    get:
      operationId: admin_get_state
      summary: Any match's state, now or earlier
      description: Any match's state, now or earlier.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
        description: An earlier one.
      - name: seat
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 16
        required: false
        description: Whose view to show. It needs `see_hidden_cards`, and is logged.
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffPosition'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_broken`: The match''s state cannot be read or played
            on.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches/{match_id}/board.svg:
    get:
      operationId: admin_get_board
      summary: A picture of any match, now or earlier
      description: A picture of any match, now or earlier.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
        description: An earlier one.
      - name: seat
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 16
        required: false
        description: Whose view to show. It needs `see_hidden_cards`, and is logged.
      - name: If-None-Match
        in: header
        schema:
          type: string
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
            text/xml:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: The picture is as the ETag in `If-None-Match` had it.
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_broken`: The match''s state cannot be read or played
            on.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches/{match_id}/events:
    get:
      operationId: admin_list_events
      summary: What happened in any match
      description: What happened in any match.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: after
        in: query
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        description: The number of the last event that you have.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 500
        required: false
      - name: seat
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 16
        required: false
        description: Whose view to show. It needs `see_hidden_cards`, and is logged.
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches/{match_id}/hidden-cards:
    get:
      operationId: admin_see_hidden_cards
      summary: The cards that nobody sees
      description: It needs `see_hidden_cards`, and is logged.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      - name: version
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
        description: An earlier one.
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HiddenCards'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_broken`: The match''s state cannot be read or played
            on.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/matches/{match_id}/pause:
    post:
      operationId: admin_pause_match
      summary: Pause a match
      description: Nobody can move, and every clock keeps what it has left.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.

            `match_broken`: The match's state cannot be read or played on.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InterventionRequest'
  /api/v1/admin/matches/{match_id}/resume:
    post:
      operationId: admin_resume_match
      summary: Resume a paused match
      description: Resume a paused match.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.

            `match_broken`: The match's state cannot be read or played on.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InterventionRequest'
  /api/v1/admin/matches/{match_id}/extend:
    post:
      operationId: admin_extend_match
      summary: Extend a match's deadlines
      description: A deadline that would still be past is left five minutes, or `seconds`
        if that is less.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.

            `match_broken`: The match's state cannot be read or played on.

            `no_deadlines`: The match has no deadline to extend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExtensionRequest'
  /api/v1/admin/matches/{match_id}/hand-over:
    post:
      operationId: admin_hand_over_seat
      summary: Hand a seat to a bot or another user
      description: Hand a seat to a bot or another user.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.

            `match_broken`: The match's state cannot be read or played on.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOverRequest'
  /api/v1/admin/matches/{match_id}/declare-result:
    post:
      operationId: admin_declare_result
      summary: Declare a result
      description: Declare a result.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.

            `match_broken`: The match's state cannot be read or played on.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultRequest'
  /api/v1/admin/matches/{match_id}/cancel:
    post:
      operationId: admin_cancel_match
      summary: End a match with no result
      description: End a match with no result.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InterventionRequest'
  /api/v1/admin/matches/{match_id}/roll-back:
    post:
      operationId: admin_roll_back_match
      summary: Roll a match back
      description: |-
        Play goes on from an earlier version, as a new version. It revives a match that is over,
        but one that was exported only with `despite_export`.
      tags:
      - admin
      parameters:
      - name: match_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StaffMatch'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            `wrong_status`: The match's status does not allow this.

            `match_moved_on`: The match has changed since `seen_version`.

            `match_broken`: The match's state cannot be read or played on.

            `secret_shown`: The match was exported, so its shuffles are known.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollbackRequest'
  /api/v1/admin/extend-deadlines:
    post:
      operationId: admin_extend_matches
      summary: Extend many matches, as after an outage
      description: A request works for about ten seconds, most urgent match first.
      tags:
      - admin
      parameters: []
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BulkExtension'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BulkExtensionRequest'
  /api/v1/admin/users:
    get:
      operationId: admin_list_users
      summary: Find users
      description: Find users.
      tags:
      - admin
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: search
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
        description: An id, or how a username begins.
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedUserPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/users/{user_id}:
    get:
      operationId: admin_get_user
      summary: A user, with their staff rights
      description: A user, with their staff rights.
      tags:
      - admin
      parameters:
      - name: user_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedUserDetail'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/users/{user_id}/suspend:
    post:
      operationId: admin_suspend_user
      summary: Suspend a user
      description: Their tokens and logins stop working. Their matches go on, under
        their clocks.
      tags:
      - admin
      parameters:
      - name: user_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedUserDetail'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StaffRequest'
  /api/v1/admin/users/{user_id}/reinstate:
    post:
      operationId: admin_reinstate_user
      summary: End a suspension
      description: End a suspension.
      tags:
      - admin
      parameters:
      - name: user_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedUserDetail'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StaffRequest'
  /api/v1/admin/users/{user_id}/revoke-tokens:
    post:
      operationId: admin_revoke_tokens
      summary: Revoke a user's device, personal and OAuth tokens
      description: A guest has no password, and so loses the account.
      tags:
      - admin
      parameters:
      - name: user_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedUserDetail'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StaffRequest'
  /api/v1/admin/users/{user_id}/rights:
    put:
      operationId: admin_set_rights
      summary: Set a user's staff rights
      description: For superusers only.
      tags:
      - admin
      parameters:
      - name: user_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedUserDetail'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RightsRequest'
  /api/v1/admin/packs:
    get:
      operationId: admin_list_packs
      summary: The uploaded packs
      description: The uploaded packs.
      tags:
      - admin
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UploadedPackPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: admin_upload_pack
      summary: Install a pack
      description: It replaces an upload of the same name. Matches keep the cards
        that they were made with.
      tags:
      - admin
      parameters:
      - name: Idempotency-Key
        in: header
        schema:
          type: string
          maxLength: 255
        description: Any unique text. A repeat with the same key gets the first answer.
      security:
      - token:
        - admin
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UploadedPack'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            `invalid_pack`: The pack has mistakes, which `mistakes` lists.

            `invalid_order`: The seat, user, winners or version do not fit.

            `idempotency_key_reused`: The key was used for another request.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackUpload'
  /api/v1/admin/packs/check:
    post:
      operationId: admin_check_pack
      summary: List a pack's mistakes, and install nothing
      description: List a pack's mistakes, and install nothing.
      tags:
      - admin
      parameters: []
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackCheck'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackDraft'
  /api/v1/admin/packs/{pack_id}/remove:
    post:
      operationId: admin_remove_pack
      summary: Remove an uploaded pack
      description: Remove an uploaded pack.
      tags:
      - admin
      parameters:
      - name: pack_id
        in: path
        schema:
          type: string
        required: true
      security:
      - token:
        - admin
      responses:
        '204':
          description: No Content
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such thing, or it is private.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`: The body is not sent as JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_order`: The seat, user, winners or version do not
            fit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StaffRequest'
  /api/v1/admin/webhooks:
    get:
      operationId: admin_list_webhooks
      summary: Everybody's webhooks
      description: Everybody's webhooks.
      tags:
      - admin
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: user_id
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InspectedWebhookPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/deliveries:
    get:
      operationId: admin_list_deliveries
      summary: Everybody's webhook deliveries
      description: Newest first.
      tags:
      - admin
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: user_id
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: webhook_id
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: status
        in: query
        schema:
          enum:
          - delivered
          - failed
          - pending
        required: false
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InspectedDeliveryPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/audit:
    get:
      operationId: admin_list_audit
      summary: What staff did and looked at
      description: Newest first.
      tags:
      - admin
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
          maxLength: 200
        required: false
        description: From the `next` address of a page.
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 200
          default: 50
        required: false
      - name: match_id
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: user_id
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: staff_id
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      - name: action
        in: query
        schema:
          type: string
          maxLength: 100
          minLength: 1
        required: false
      security:
      - token:
        - admin
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditPage'
        '400':
          description: '`invalid_request`: The body, query or an action is malformed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is missing, revoked or expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            `forbidden`: The account may not do this.

            `insufficient_scope`: The token lacks the route's scope.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: Too many requests; wait for `Retry-After`
            seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`server_error`: A fault of the server. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down. A retry is safe.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          description: Any other error.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Account:
      description: A player, as they see themselves.
      type: object
      properties:
        id:
          type: string
        username:
          type: string
        guest:
          type: boolean
        staff:
          type: boolean
        created_at:
          type: string
        email:
          description: Confirmed. Only the `account` scope sees it.
          anyOf:
          - type: string
          - type: 'null'
        unconfirmed_email:
          description: Waits for its link to be used.
          anyOf:
          - type: string
          - type: 'null'
        mail_your_turn:
          type: boolean
        mail_reminders:
          type: boolean
        mail_available:
          description: Whether this server sends mail at all.
          type: boolean
      required:
      - id
      - username
      - guest
      - staff
      - created_at
      - email
      - unconfirmed_email
      - mail_your_turn
      - mail_reminders
      - mail_available
    AccountChange:
      type: object
      properties:
        username:
          examples:
          - ada
          type: string
          maxLength: 100
          minLength: 1
        email:
          anyOf:
          - examples:
            - ada@example.org
            type: string
            maxLength: 254
            minLength: 3
          - type: 'null'
        mail_your_turn:
          type: boolean
        mail_reminders:
          type: boolean
      additionalProperties: false
    Act:
      type: object
      properties:
        step:
          type: string
          const: act
        seat:
          type: integer
        action:
          type: object
      required:
      - step
      - seat
      - action
    Action:
      anyOf:
      - $ref: '#/components/schemas/TargiPlace'
      - $ref: '#/components/schemas/TargiCollect'
      - $ref: '#/components/schemas/TargiCaravan'
      - $ref: '#/components/schemas/TargiExpand'
      - $ref: '#/components/schemas/TargiTrade'
      - $ref: '#/components/schemas/TargiSell'
      - $ref: '#/components/schemas/TargiMoveMarker'
      - $ref: '#/components/schemas/TargiTakeGoods'
      - $ref: '#/components/schemas/TargiBuild'
      - $ref: '#/components/schemas/TargiReserve'
      - $ref: '#/components/schemas/TargiDiscard'
      - $ref: '#/components/schemas/TargiChooseGoods'
      - $ref: '#/components/schemas/TargiChooseReward'
      - $ref: '#/components/schemas/TargiRearrange'
      - $ref: '#/components/schemas/TargiEndTurn'
      - $ref: '#/components/schemas/TargiReturnGoods'
      - $ref: '#/components/schemas/TargiPayRaid'
      - $ref: '#/components/schemas/TargetRichMove'
      - $ref: '#/components/schemas/TargetRichPlay'
      - $ref: '#/components/schemas/TargetRichStrike'
      - $ref: '#/components/schemas/TargetRichHeal'
      - $ref: '#/components/schemas/TargetRichRecycle'
      - $ref: '#/components/schemas/TargetRichEndTurn'
      - $ref: '#/components/schemas/TargetRichPass'
      - $ref: '#/components/schemas/TargetRichThrow'
      - $ref: '#/components/schemas/UnknownAction'
    AdminAction:
      description: An admin stepped in, for the reason given.
      type: object
      properties:
        type:
          type: string
          const: admin_action
        text:
          type: string
        action:
          type: string
        reason:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - action
      - at
      - number
      - reason
      - text
      - type
      - version
    App:
      description: An OAuth client that I registered.
      type: object
      properties:
        client_id:
          type: string
        name:
          type: string
        redirect_uris:
          type: array
          items:
            type: string
        confidential:
          type: boolean
        created_at:
          type: string
      required:
      - client_id
      - name
      - redirect_uris
      - confidential
      - created_at
    AppChange:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        redirect_uris:
          type: array
          items:
            examples:
            - https://example.org/callback
            type: string
            maxLength: 500
          maxItems: 10
          minItems: 1
      additionalProperties: false
    AppPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/App'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    AppRequest:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        redirect_uris:
          type: array
          items:
            examples:
            - https://example.org/callback
            type: string
            maxLength: 500
          maxItems: 10
          minItems: 1
        confidential:
          description: True for an app on a server, which can keep a secret.
          type: boolean
      required:
      - name
      - redirect_uris
      additionalProperties: false
    Asked:
      description: 'What a match needs from the viewer: `invitation`, `ready`, or
        the kind of their prompt.'
      type: object
      properties:
        kind:
          type: string
        deadline:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      - deadline
    AuditPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AuditRecord'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    AuditRecord:
      type: object
      properties:
        id:
          type: string
        at:
          type: string
        staff:
          $ref: '#/components/schemas/User'
        action:
          type: string
        summary:
          type: string
        reason:
          type: string
        match_id:
          anyOf:
          - type: string
          - type: 'null'
        version:
          anyOf:
          - type: integer
          - type: 'null'
        user_id:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - at
      - staff
      - action
      - summary
      - reason
      - match_id
      - version
      - user_id
    BulkExtension:
      description: Send the same request again until none are `remaining`.
      type: object
      properties:
        extended:
          description: By the whole batch so far.
          type: integer
        remaining:
          type: integer
        broken:
          description: The matches that could not be extended.
          type: array
          items:
            type: string
      required:
      - extended
      - remaining
      - broken
    BulkExtensionRequest:
      description: Without `match_ids`, it is for every match with a running clock.
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
        batch:
          description: Any new text. No match gets a batch twice.
          type: string
          maxLength: 64
          minLength: 1
        game:
          anyOf:
          - type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        match_ids:
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 100
              minLength: 1
            maxItems: 1000
          - type: 'null'
        reason:
          type: string
          maxLength: 500
          minLength: 1
      required:
      - seconds
      - batch
      - reason
      additionalProperties: false
    Catalogue:
      anyOf:
      - $ref: '#/components/schemas/TargiCatalogue'
      - $ref: '#/components/schemas/TargetRichCatalogue'
      - $ref: '#/components/schemas/UnknownCatalogue'
    Clock:
      description: A match's time limits. Null means no limit.
      type: object
      properties:
        match_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        round_limit:
          anyOf:
          - type: integer
          - type: 'null'
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        response_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        on_timeout:
          enum:
          - bot
          - forfeit
          - pass
          type: string
      required:
      - match_seconds
      - round_limit
      - turn_seconds
      - response_seconds
      - on_timeout
    ClockPreset:
      type: object
      properties:
        name:
          type: string
        clock:
          $ref: '#/components/schemas/Clock'
      required:
      - name
      - clock
    ClockRequest:
      description: What is left out comes from the preset. Null lifts a limit.
      type: object
      properties:
        preset:
          type: string
          maxLength: 100
          minLength: 1
        match_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 31622400
          - type: 'null'
        round_limit:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
        turn_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 31622400
          - type: 'null'
        response_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 31622400
          - type: 'null'
        on_timeout:
          enum:
          - bot
          - forfeit
          - pass
          type: string
      additionalProperties: false
    CodeJoinRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 100
          minLength: 1
        seat:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 16
          - type: 'null'
        hunter:
          anyOf:
          - type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
      required:
      - code
      additionalProperties: false
    Credentials:
      type: object
      properties:
        username:
          examples:
          - ada
          type: string
          maxLength: 100
          minLength: 1
        password:
          type: string
          maxLength: 256
          minLength: 1
      required:
      - username
      - password
      additionalProperties: false
    Delivery:
      description: One event for one webhook, and how its latest attempt went.
      type: object
      properties:
        id:
          description: Sent as `webhook-id`, the same in every attempt.
          type: string
        status:
          examples:
          - pending
          - delivered
          - failed
          type: string
        event:
          $ref: '#/components/schemas/WebhookEvent'
        attempts:
          type: integer
        attempted_at:
          anyOf:
          - type: string
          - type: 'null'
        next_attempt_at:
          anyOf:
          - type: string
          - type: 'null'
        response_status:
          anyOf:
          - type: integer
          - type: 'null'
        error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
      required:
      - id
      - status
      - event
      - attempts
      - attempted_at
      - next_attempt_at
      - response_status
      - error
      - created_at
    DeliveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    End:
      description: 'A result from outside the rules: a resignation, a forfeit or an
        admin''s ruling.'
      type: object
      properties:
        step:
          type: string
          const: end
        winners:
          type: array
          items:
            type: integer
        reason:
          type: string
      required:
      - step
      - winners
      - reason
    Event:
      anyOf:
      - $ref: '#/components/schemas/MatchCreated'
      - $ref: '#/components/schemas/SeatTaken'
      - $ref: '#/components/schemas/SeatLeft'
      - $ref: '#/components/schemas/SeatReady'
      - $ref: '#/components/schemas/MatchStarted'
      - $ref: '#/components/schemas/SeatTimedOut'
      - $ref: '#/components/schemas/SeatResigned'
      - $ref: '#/components/schemas/SeatToBot'
      - $ref: '#/components/schemas/SeatReclaimed'
      - $ref: '#/components/schemas/MatchTimeUp'
      - $ref: '#/components/schemas/MatchFinished'
      - $ref: '#/components/schemas/MatchCancelled'
      - $ref: '#/components/schemas/RematchOffered'
      - $ref: '#/components/schemas/MatchRolledBack'
      - $ref: '#/components/schemas/AdminAction'
      - $ref: '#/components/schemas/TargiCardsTurnedUp'
      - $ref: '#/components/schemas/TargiRoundStarted'
      - $ref: '#/components/schemas/TargiFigureLost'
      - $ref: '#/components/schemas/TargiFigurePlaced'
      - $ref: '#/components/schemas/TargiMarkersPlaced'
      - $ref: '#/components/schemas/TargiGoodCollected'
      - $ref: '#/components/schemas/TargiGoodsCardUsed'
      - $ref: '#/components/schemas/TargiGoodsChosen'
      - $ref: '#/components/schemas/TargiGoodsReshuffled'
      - $ref: '#/components/schemas/TargiTraded'
      - $ref: '#/components/schemas/TargiSold'
      - $ref: '#/components/schemas/TargiMarkerMoved'
      - $ref: '#/components/schemas/TargiTribeCardDrawn'
      - $ref: '#/components/schemas/TargiCardBuilt'
      - $ref: '#/components/schemas/TargiCardReserved'
      - $ref: '#/components/schemas/TargiCardDiscarded'
      - $ref: '#/components/schemas/TargiPowerUsed'
      - $ref: '#/components/schemas/TargiRowsRearranged'
      - $ref: '#/components/schemas/TargiLimitApplied'
      - $ref: '#/components/schemas/TargiTurnEnded'
      - $ref: '#/components/schemas/TargiRaidStarted'
      - $ref: '#/components/schemas/TargiRaidAnswered'
      - $ref: '#/components/schemas/TargiGameEnded'
      - $ref: '#/components/schemas/TargetRichStageSet'
      - $ref: '#/components/schemas/TargetRichTurnStarted'
      - $ref: '#/components/schemas/TargetRichPaymentsChanged'
      - $ref: '#/components/schemas/TargetRichMoved'
      - $ref: '#/components/schemas/TargetRichCardPlayed'
      - $ref: '#/components/schemas/TargetRichAbilityUsed'
      - $ref: '#/components/schemas/TargetRichDamaged'
      - $ref: '#/components/schemas/TargetRichHealed'
      - $ref: '#/components/schemas/TargetRichCardDrawn'
      - $ref: '#/components/schemas/TargetRichCardDiscarded'
      - $ref: '#/components/schemas/TargetRichCardRecycled'
      - $ref: '#/components/schemas/TargetRichCardRecovered'
      - $ref: '#/components/schemas/TargetRichCardPlaced'
      - $ref: '#/components/schemas/TargetRichTriggered'
      - $ref: '#/components/schemas/TargetRichBoosted'
      - $ref: '#/components/schemas/TargetRichFoiled'
      - $ref: '#/components/schemas/TargetRichAdjusted'
      - $ref: '#/components/schemas/TargetRichWindowOpened'
      - $ref: '#/components/schemas/TargetRichWindowClosed'
      - $ref: '#/components/schemas/TargetRichEliminated'
      - $ref: '#/components/schemas/TargetRichTimeUp'
      - $ref: '#/components/schemas/TargetRichTiebreakStarted'
      - $ref: '#/components/schemas/TargetRichThrowsShown'
      - $ref: '#/components/schemas/TargetRichDecided'
      - $ref: '#/components/schemas/UnknownEvent'
    EventPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Export:
      description: A match that is over, with its secret and its cards. `turnkeeper
        verify` replays it.
      type: object
      properties:
        format:
          type: string
          const: turnkeeper-match
        format_version:
          type: integer
        id:
          type: string
        game:
          type: string
        rules_version:
          type: integer
        sandbox:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ExportedSeat'
        secret:
          type: string
        secret_hash:
          type: string
        content_hash:
          type: string
        content: {}
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMove'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        checksum:
          type: string
      required:
      - format
      - format_version
      - id
      - game
      - rules_version
      - sandbox
      - seats
      - secret
      - secret_hash
      - content_hash
      - content
      - moves
      - result
      - checksum
    ExportedMove:
      type: object
      properties:
        version:
          type: integer
        by:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        at:
          type: string
        steps:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Start'
            - $ref: '#/components/schemas/Act'
            - $ref: '#/components/schemas/TimeUp'
            - $ref: '#/components/schemas/StartNoTurn'
            - $ref: '#/components/schemas/LimitRounds'
            - $ref: '#/components/schemas/Rewind'
            - $ref: '#/components/schemas/End'
            discriminator:
              propertyName: step
              mapping:
                start: '#/components/schemas/Start'
                act: '#/components/schemas/Act'
                time_up: '#/components/schemas/TimeUp'
                start_no_turn: '#/components/schemas/StartNoTurn'
                limit_rounds: '#/components/schemas/LimitRounds'
                rewind: '#/components/schemas/Rewind'
                end: '#/components/schemas/End'
      required:
      - version
      - by
      - seat
      - at
      - steps
    ExportedSeat:
      type: object
      properties:
        seat:
          type: integer
        username:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - username
      - bot
    ExtensionRequest:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
        reason:
          type: string
          maxLength: 500
          minLength: 1
        seen_version:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - seconds
      - reason
      additionalProperties: false
    FeedItem:
      description: A match has a new version.
      type: object
      properties:
        cursor:
          type: string
        type:
          examples:
          - invited
          - your_turn
          - finished
          - cancelled
          - changed
          type: string
        match_id:
          type: string
        game:
          type: string
        version:
          type: integer
        status:
          enum:
          - active
          - cancelled
          - finished
          - lobby
          - paused
          type: string
        my_seat:
          anyOf:
          - type: integer
          - type: 'null'
        my_turn:
          type: boolean
        deadline:
          anyOf:
          - type: string
          - type: 'null'
        at:
          type: string
      required:
      - cursor
      - type
      - match_id
      - game
      - version
      - status
      - my_seat
      - my_turn
      - deadline
      - at
    FeedPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
        cursor:
          description: Send it as `after` to get what follows.
          type: string
      required:
      - results
      - cursor
    GameDetail:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        designer:
          type: string
        teams:
          description: The seats of each team.
          type: array
          items:
            type: array
            items:
              type: integer
        needs_ready:
          type: boolean
        bot_levels:
          type: array
          items:
            type: string
        options:
          $ref: '#/components/schemas/GameOptions'
          description: The defaults.
        clocks:
          description: The first is the default.
          type: array
          items:
            $ref: '#/components/schemas/ClockPreset'
        content_hash:
          type: string
        content:
          $ref: '#/components/schemas/Catalogue'
      required:
      - id
      - name
      - designer
      - teams
      - needs_ready
      - bot_levels
      - options
      - clocks
      - content_hash
      - content
    GameOptions:
      anyOf:
      - $ref: '#/components/schemas/TargiOptions'
      - $ref: '#/components/schemas/TargetRichOptions'
    GamePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    GameSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        designer:
          type: string
        teams:
          description: The seats of each team.
          type: array
          items:
            type: array
            items:
              type: integer
        needs_ready:
          type: boolean
        bot_levels:
          type: array
          items:
            type: string
        options:
          $ref: '#/components/schemas/GameOptions'
          description: The defaults.
        clocks:
          description: The first is the default.
          type: array
          items:
            $ref: '#/components/schemas/ClockPreset'
        content_hash:
          type: string
      required:
      - id
      - name
      - designer
      - teams
      - needs_ready
      - bot_levels
      - options
      - clocks
      - content_hash
    Grant:
      description: An app that I let use my account.
      type: object
      properties:
        client_id:
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            type: string
        created_at:
          type: string
      required:
      - client_id
      - name
      - scopes
      - created_at
    GrantPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Grant'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    GuestSignIn:
      type: object
      properties:
        device:
          type: string
          maxLength: 100
      additionalProperties: false
    HandOverRequest:
      description: Give a `bot` or a `username`. Under a bot, the player stays unless
        `may_return` is false.
      type: object
      properties:
        seat:
          type: integer
          minimum: 1
          maximum: 16
        bot:
          anyOf:
          - enum:
            - easy
            - hard
            - medium
            type: string
          - type: 'null'
        username:
          anyOf:
          - examples:
            - ada
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        may_return:
          type: boolean
        reason:
          type: string
          maxLength: 500
          minLength: 1
        seen_version:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - seat
      - reason
      additionalProperties: false
    HiddenCards:
      type: object
      properties:
        version:
          type: integer
        piles:
          type: array
          items:
            $ref: '#/components/schemas/HiddenPile'
      required:
      - version
      - piles
    HiddenPile:
      type: object
      properties:
        place:
          type: string
        cards:
          type: array
          items:
            type: string
      required:
      - place
      - cards
    InspectedDelivery:
      description: A delivery, and how its latest attempt went.
      type: object
      properties:
        id:
          type: string
        webhook:
          $ref: '#/components/schemas/InspectedWebhook'
        type:
          type: string
        payload:
          type: string
        status:
          type: string
        attempts:
          type: integer
        attempted_at:
          anyOf:
          - type: string
          - type: 'null'
        next_attempt_at:
          anyOf:
          - type: string
          - type: 'null'
        response_status:
          anyOf:
          - type: integer
          - type: 'null'
        error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
      required:
      - id
      - webhook
      - type
      - payload
      - status
      - attempts
      - attempted_at
      - next_attempt_at
      - response_status
      - error
      - created_at
    InspectedDeliveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/InspectedDelivery'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    InspectedWebhook:
      description: Of its address, only the host is shown.
      type: object
      properties:
        id:
          type: string
        user:
          $ref: '#/components/schemas/User'
        host:
          type: string
        enabled:
          type: boolean
        disabled_reason:
          anyOf:
          - type: string
          - type: 'null'
        failing_since:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
      required:
      - id
      - user
      - host
      - enabled
      - disabled_reason
      - failing_since
      - created_at
    InspectedWebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/InspectedWebhook'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    InterventionRequest:
      description: The players read the `reason`. With `seen_version`, a repeated
        request has no effect.
      type: object
      properties:
        reason:
          type: string
          maxLength: 500
          minLength: 1
        seen_version:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - reason
      additionalProperties: false
    JoinRequest:
      type: object
      properties:
        code:
          anyOf:
          - type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        seat:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 16
          - type: 'null'
        hunter:
          anyOf:
          - type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
      additionalProperties: false
    LimitRounds:
      type: object
      properties:
        step:
          type: string
          const: limit_rounds
        last_round:
          type: integer
      required:
      - step
      - last_round
    MailedToken:
      type: object
      properties:
        token:
          description: The `token` of the mailed link.
          type: string
          maxLength: 1000
      required:
      - token
      additionalProperties: false
    ManagedUser:
      description: An account, as staff see it.
      type: object
      properties:
        id:
          type: string
        username:
          type: string
        status:
          examples:
          - active
          - suspended
          - deleted
          type: string
        is_guest:
          type: boolean
        is_staff:
          type: boolean
        is_superuser:
          type: boolean
        created_at:
          type: string
      required:
      - id
      - username
      - status
      - is_guest
      - is_staff
      - is_superuser
      - created_at
    ManagedUserDetail:
      type: object
      properties:
        id:
          type: string
        username:
          type: string
        status:
          examples:
          - active
          - suspended
          - deleted
          type: string
        is_guest:
          type: boolean
        is_staff:
          type: boolean
        is_superuser:
          type: boolean
        created_at:
          type: string
        rights:
          type: array
          items:
            type: string
      required:
      - id
      - username
      - status
      - is_guest
      - is_staff
      - is_superuser
      - created_at
      - rights
    ManagedUserPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ManagedUser'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Match:
      description: A match as one viewer may see it.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        status:
          enum:
          - active
          - cancelled
          - finished
          - lobby
          - paused
          type: string
        version:
          description: Rises with every change that all players can see.
          type: integer
        visibility:
          enum:
          - private
          - public
          type: string
        sandbox:
          type: boolean
        join_code:
          description: For those in the lobby to pass on.
          anyOf:
          - type: string
          - type: 'null'
        secret_hash:
          description: SHA-256 of the secret behind every shuffle.
          type: string
        content_hash:
          description: For `/games/{game}?content=`.
          type: string
        options:
          $ref: '#/components/schemas/GameOptions'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        my_seat:
          anyOf:
          - type: integer
          - type: 'null'
        asked:
          anyOf:
          - $ref: '#/components/schemas/Asked'
          - type: 'null'
        standing_order:
          description: The viewer's own.
          anyOf:
          - type: string
          - type: 'null'
        waiting_on:
          type: array
          items:
            $ref: '#/components/schemas/Waiting'
        clock:
          $ref: '#/components/schemas/MatchClock'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        last_event:
          description: The number of the newest event.
          type: integer
        created_at:
          type: string
        updated_at:
          type: string
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
        state:
          anyOf:
          - $ref: '#/components/schemas/State'
          - type: 'null'
      required:
      - id
      - game
      - status
      - version
      - visibility
      - sandbox
      - join_code
      - secret_hash
      - content_hash
      - options
      - seats
      - my_seat
      - asked
      - standing_order
      - waiting_on
      - clock
      - result
      - rematch_id
      - last_event
      - created_at
      - updated_at
      - prompt
      - state
    MatchCancelled:
      type: object
      properties:
        type:
          type: string
          const: match_cancelled
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
    MatchClock:
      description: A match's time limits, where null means none. While it is paused,
        deadlines stand still.
      type: object
      properties:
        match_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        round_limit:
          anyOf:
          - type: integer
          - type: 'null'
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        response_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        on_timeout:
          enum:
          - bot
          - forfeit
          - pass
          type: string
        ends_at:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - match_seconds
      - round_limit
      - turn_seconds
      - response_seconds
      - on_timeout
      - ends_at
    MatchCreated:
      type: object
      properties:
        type:
          type: string
          const: match_created
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
    MatchFinished:
      type: object
      properties:
        type:
          type: string
          const: match_finished
        text:
          type: string
        winners:
          type: array
          items:
            type: integer
        reason:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - reason
      - text
      - type
      - version
      - winners
    MatchPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
        total:
          type: integer
      required:
      - results
      - next
      - total
    MatchRequest:
      description: The default seats are `me` and then `open`.
      type: object
      properties:
        game:
          examples:
          - targi
          - target_rich
          type: string
          maxLength: 100
          minLength: 1
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
          maxItems: 16
        visibility:
          enum:
          - private
          - public
          type: string
        clock:
          $ref: '#/components/schemas/ClockRequest'
        options:
          $ref: '#/components/schemas/GameOptions'
        sandbox:
          anyOf:
          - $ref: '#/components/schemas/SandboxRequest'
          - type: 'null'
      required:
      - game
      additionalProperties: false
    MatchRolledBack:
      description: The game's events since `to_version` no longer count.
      type: object
      properties:
        type:
          type: string
          const: match_rolled_back
        text:
          type: string
        to_version:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - to_version
      - type
      - version
    MatchStarted:
      type: object
      properties:
        type:
          type: string
          const: match_started
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
    MatchSummary:
      description: A match without its state and options.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        status:
          enum:
          - active
          - cancelled
          - finished
          - lobby
          - paused
          type: string
        version:
          description: Rises with every change that all players can see.
          type: integer
        visibility:
          enum:
          - private
          - public
          type: string
        sandbox:
          type: boolean
        join_code:
          description: For those in the lobby to pass on.
          anyOf:
          - type: string
          - type: 'null'
        secret_hash:
          description: SHA-256 of the secret behind every shuffle.
          type: string
        content_hash:
          description: For `/games/{game}?content=`.
          type: string
        options:
          $ref: '#/components/schemas/GameOptions'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        my_seat:
          anyOf:
          - type: integer
          - type: 'null'
        asked:
          anyOf:
          - $ref: '#/components/schemas/Asked'
          - type: 'null'
        standing_order:
          description: The viewer's own.
          anyOf:
          - type: string
          - type: 'null'
        waiting_on:
          type: array
          items:
            $ref: '#/components/schemas/Waiting'
        clock:
          $ref: '#/components/schemas/MatchClock'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        last_event:
          description: The number of the newest event.
          type: integer
        created_at:
          type: string
        updated_at:
          type: string
      required:
      - id
      - game
      - status
      - version
      - visibility
      - sandbox
      - join_code
      - secret_hash
      - content_hash
      - options
      - seats
      - my_seat
      - asked
      - standing_order
      - waiting_on
      - clock
      - result
      - rematch_id
      - last_event
      - created_at
      - updated_at
    MatchTimeUp:
      type: object
      properties:
        type:
          type: string
          const: match_time_up
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
    MoveRequest:
      type: object
      properties:
        prompt:
          type: string
          maxLength: 100
          minLength: 1
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          maxItems: 64
          minItems: 1
      required:
      - prompt
      - actions
      additionalProperties: false
    MoveResult:
      description: The match as it now stands, and the events of this move.
      type: object
      properties:
        match:
          $ref: '#/components/schemas/Match'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - match
      - events
    NewApp:
      type: object
      properties:
        client_id:
          type: string
        name:
          type: string
        redirect_uris:
          type: array
          items:
            type: string
        confidential:
          type: boolean
        created_at:
          type: string
        client_secret:
          description: Shown only now. Null if public.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - client_id
      - name
      - redirect_uris
      - confidential
      - created_at
      - client_secret
    NewToken:
      type: object
      properties:
        id:
          type: string
        kind:
          examples:
          - device
          - personal
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            type: string
        current:
          description: Whether this request was made with it.
          type: boolean
        created_at:
          type: string
        last_used_at:
          description: Right to within an hour.
          type: string
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
        token:
          description: Shown only now.
          type: string
      required:
      - id
      - kind
      - name
      - scopes
      - current
      - created_at
      - last_used_at
      - expires_at
      - token
    NewWebhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        events:
          description: Empty for every type.
          type: array
          items:
            type: string
        enabled:
          type: boolean
        disabled_reason:
          description: If the server turned it off.
          examples:
          - gone
          - failing
          anyOf:
          - type: string
          - type: 'null'
        client_id:
          description: The app that made it, if one did.
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
        secret:
          description: Shown only now. It verifies the deliveries.
          type: string
      required:
      - id
      - url
      - events
      - enabled
      - disabled_reason
      - client_id
      - created_at
      - secret
    Option:
      description: A legal action. Post `action` back unchanged.
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Action'
        label:
          type: string
        reveals:
          description: If so, it must end its run, and has no preview.
          type: boolean
      required:
      - action
      - label
      - reveals
    Overview:
      description: Whether matches are moving and news is going out.
      type: object
      properties:
        active_matches:
          type: integer
        paused_matches:
          type: integer
        sweep_lag_seconds:
          description: The age of the most overdue deadline.
          type: number
        waiting_bot_turns:
          type: integer
        stuck_matches:
          type: integer
        outbox_backlog:
          description: Webhook deliveries that have yet to go.
          type: integer
      required:
      - active_matches
      - paused_matches
      - sweep_lag_seconds
      - waiting_bot_turns
      - stuck_matches
      - outbox_backlog
    PackCheck:
      type: object
      properties:
        valid:
          type: boolean
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/PackMistake'
      required:
      - valid
      - mistakes
    PackDraft:
      description: '`text` is the pack''s YAML.'
      type: object
      properties:
        game:
          type: string
          maxLength: 100
          minLength: 1
        name:
          type: string
          maxLength: 100
          minLength: 1
        text:
          type: string
      required:
      - game
      - name
      - text
      additionalProperties: false
    PackMistake:
      type: object
      properties:
        pack:
          type: string
        place:
          type: string
        cause:
          type: string
      required:
      - pack
      - place
      - cause
    PackUpload:
      description: '`text` is the pack''s YAML.'
      type: object
      properties:
        game:
          type: string
          maxLength: 100
          minLength: 1
        name:
          type: string
          maxLength: 100
          minLength: 1
        text:
          type: string
        reason:
          type: string
          maxLength: 500
          minLength: 1
      required:
      - game
      - name
      - text
      - reason
      additionalProperties: false
    PasswordChange:
      type: object
      properties:
        current_password:
          type: string
          maxLength: 256
          minLength: 1
        new_password:
          type: string
          maxLength: 256
          minLength: 1
      required:
      - current_password
      - new_password
      additionalProperties: false
    PasswordReset:
      type: object
      properties:
        token:
          description: The `token` of the mailed link.
          type: string
          maxLength: 1000
        new_password:
          type: string
          maxLength: 256
          minLength: 1
      required:
      - token
      - new_password
      additionalProperties: false
    Position:
      description: The state that an earlier version left.
      type: object
      properties:
        version:
          type: integer
        state:
          anyOf:
          - $ref: '#/components/schemas/State'
          - type: 'null'
      required:
      - version
      - state
    Preview:
      description: The match as the first `applied` actions would leave it, under
        the prompt's present id.
      type: object
      properties:
        match:
          $ref: '#/components/schemas/Match'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        applied:
          type: integer
      required:
      - match
      - events
      - applied
    PreviewRequest:
      type: object
      properties:
        prompt:
          type: string
          maxLength: 100
          minLength: 1
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          maxItems: 64
      required:
      - prompt
      - actions
      additionalProperties: false
    Problem:
      description: An RFC 9457 problem document. Act on `code`, or on `status` if
        the code is new to you.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          description: The cause, in a sentence for people.
          type: string
        rule:
          description: With `illegal_action`.
          type: string
        action_index:
          description: With `illegal_action`.
          type: integer
        match:
          $ref: '#/components/schemas/Match'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/PackMistake'
      required:
      - type
      - title
      - status
      - code
      - detail
    Prompt:
      description: A question to the viewer, with every legal answer.
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        deadline:
          anyOf:
          - type: string
          - type: 'null'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
      required:
      - id
      - kind
      - deadline
      - options
    ReadyRequest:
      type: object
      properties:
        hunter:
          anyOf:
          - type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
      additionalProperties: false
    RematchOffered:
      type: object
      properties:
        type:
          type: string
          const: rematch_offered
        text:
          type: string
        match_id:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - match_id
      - number
      - text
      - type
      - version
    ResetRequest:
      type: object
      properties:
        email:
          examples:
          - ada@example.org
          type: string
          maxLength: 254
          minLength: 3
      required:
      - email
      additionalProperties: false
    Result:
      description: How a match ended. There are no winners in a draw, and scores are
        in seat order.
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
        reason:
          type: string
        scores:
          type: array
          items:
            type: integer
      required:
      - winners
      - reason
      - scores
    ResultRequest:
      description: '`winners` are all the seats of one team, or none for a draw.'
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 16
          maxItems: 16
        reason:
          type: string
          maxLength: 500
          minLength: 1
        seen_version:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - winners
      - reason
      additionalProperties: false
    Rewind:
      description: Back to the state that `version` left. The moves since then stay
        in the log.
      type: object
      properties:
        step:
          type: string
          const: rewind
        version:
          type: integer
      required:
      - step
      - version
    Right:
      enum:
      - manage_matches
      - manage_packs
      - manage_users
      - see_hidden_cards
      - view_audit
      - view_matches
      - view_webhooks
      type: string
    RightsRequest:
      type: object
      properties:
        rights:
          type: array
          items:
            $ref: '#/components/schemas/Right'
          maxItems: 7
        reason:
          type: string
          maxLength: 500
          minLength: 1
      required:
      - rights
      - reason
      additionalProperties: false
    RollbackRequest:
      type: object
      properties:
        to_version:
          type: integer
          minimum: 1
          maximum: 2147483647
        despite_export:
          description: Accept that whoever has an export knows every card to come.
          type: boolean
        reason:
          type: string
          maxLength: 500
          minLength: 1
        seen_version:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - to_version
      - reason
      additionalProperties: false
    SandboxRequest:
      description: Fixes chance, for tests. `draws` lists each deck's cards in the
        order drawn.
      type: object
      properties:
        first_seat:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 16
          - type: 'null'
        seed:
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        draws:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
              maxLength: 100
              minLength: 1
            maxItems: 500
      additionalProperties: false
    Seat:
      description: A seat with both a user and a bot is played by the bot until the
        user reclaims it.
      type: object
      properties:
        seat:
          type: integer
        team:
          type: integer
        user:
          anyOf:
          - $ref: '#/components/schemas/User'
          - type: 'null'
        bot:
          anyOf:
          - type: string
          - type: 'null'
        invited:
          description: Who it is held for, until they join.
          anyOf:
          - $ref: '#/components/schemas/User'
          - type: 'null'
        hunter:
          description: The choice made in the lobby, if any.
          anyOf:
          - type: string
          - type: 'null'
        ready:
          type: boolean
        resigned:
          type: boolean
      required:
      - seat
      - team
      - user
      - bot
      - invited
      - hunter
      - ready
      - resigned
    SeatLeft:
      type: object
      properties:
        type:
          type: string
          const: seat_left
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    SeatReady:
      type: object
      properties:
        type:
          type: string
          const: seat_ready
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    SeatReclaimed:
      type: object
      properties:
        type:
          type: string
          const: seat_reclaimed
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    SeatRequest:
      description: '`invite` takes a `username`, and `bot` a `level`, which is `medium`
        if left out.'
      type: object
      properties:
        kind:
          enum:
          - bot
          - invite
          - me
          - open
          type: string
        username:
          anyOf:
          - examples:
            - ada
            type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
        level:
          anyOf:
          - enum:
            - easy
            - hard
            - medium
            type: string
          - type: 'null'
        hunter:
          anyOf:
          - type: string
            maxLength: 100
            minLength: 1
          - type: 'null'
      required:
      - kind
      additionalProperties: false
    SeatResigned:
      type: object
      properties:
        type:
          type: string
          const: seat_resigned
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    SeatTaken:
      type: object
      properties:
        type:
          type: string
          const: seat_taken
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    SeatTimedOut:
      type: object
      properties:
        type:
          type: string
          const: seat_timed_out
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    SeatToBot:
      type: object
      properties:
        type:
          type: string
          const: seat_to_bot
        text:
          type: string
        seat:
          type: integer
        level:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - level
      - number
      - seat
      - text
      - type
      - version
    Session:
      type: object
      properties:
        token:
          description: Shown only now. Send it as a bearer token.
          type: string
        user:
          $ref: '#/components/schemas/Account'
      required:
      - token
      - user
    SignIn:
      type: object
      properties:
        username:
          examples:
          - ada
          type: string
          maxLength: 100
          minLength: 1
        password:
          type: string
          maxLength: 256
          minLength: 1
        device:
          description: Names the token in `/me/tokens`.
          type: string
          maxLength: 100
      required:
      - username
      - password
      additionalProperties: false
    StaffMatch:
      description: A match as a spectator's summary has it, with what is wrong with
        it.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        status:
          enum:
          - active
          - cancelled
          - finished
          - lobby
          - paused
          type: string
        version:
          description: Rises with every change that all players can see.
          type: integer
        visibility:
          enum:
          - private
          - public
          type: string
        sandbox:
          type: boolean
        join_code:
          description: For those in the lobby to pass on.
          anyOf:
          - type: string
          - type: 'null'
        secret_hash:
          description: SHA-256 of the secret behind every shuffle.
          type: string
        content_hash:
          description: For `/games/{game}?content=`.
          type: string
        options:
          $ref: '#/components/schemas/GameOptions'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        my_seat:
          anyOf:
          - type: integer
          - type: 'null'
        asked:
          anyOf:
          - $ref: '#/components/schemas/Asked'
          - type: 'null'
        standing_order:
          description: The viewer's own.
          anyOf:
          - type: string
          - type: 'null'
        waiting_on:
          type: array
          items:
            $ref: '#/components/schemas/Waiting'
        clock:
          $ref: '#/components/schemas/MatchClock'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        rematch_id:
          anyOf:
          - type: string
          - type: 'null'
        last_event:
          description: The number of the newest event.
          type: integer
        created_at:
          type: string
        updated_at:
          type: string
        paused_at:
          anyOf:
          - type: string
          - type: 'null'
        trouble:
          description: Why it is stuck or overdue.
          anyOf:
          - type: string
          - type: 'null'
        exported:
          description: If so, it cannot be rolled back.
          type: boolean
      required:
      - id
      - game
      - status
      - version
      - visibility
      - sandbox
      - join_code
      - secret_hash
      - content_hash
      - options
      - seats
      - my_seat
      - asked
      - standing_order
      - waiting_on
      - clock
      - result
      - rematch_id
      - last_event
      - created_at
      - updated_at
      - paused_at
      - trouble
      - exported
    StaffMatchPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/StaffMatch'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    StaffPosition:
      description: The state that a version left, as `seat` saw it, or with null a
        spectator.
      type: object
      properties:
        version:
          type: integer
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        state:
          anyOf:
          - $ref: '#/components/schemas/State'
          - type: 'null'
      required:
      - version
      - seat
      - state
    StaffRequest:
      type: object
      properties:
        reason:
          type: string
          maxLength: 500
          minLength: 1
      required:
      - reason
      additionalProperties: false
    StandingOrderRequest:
      description: '`pass_if_nothing` is telling: whenever you are still asked, others
        know you hold a Sigma.'
      type: object
      properties:
        order:
          anyOf:
          - enum:
            - always_pass
            - pass_if_nothing
            - pass_until_my_turn
            type: string
          - type: 'null'
      required:
      - order
      additionalProperties: false
    Start:
      type: object
      properties:
        step:
          type: string
          const: start
        options:
          type: object
        hunters:
          type: object
          additionalProperties:
            type: string
        round_limit:
          anyOf:
          - type: integer
          - type: 'null'
        first_seat:
          anyOf:
          - type: integer
          - type: 'null'
        draws:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - step
      - options
      - hunters
      - round_limit
      - first_seat
      - draws
    StartNoTurn:
      description: Comes before `TimeUp` when earlier deadlines are settled only after
        the match's own.
      type: object
      properties:
        step:
          type: string
          const: start_no_turn
      required:
      - step
    State:
      anyOf:
      - $ref: '#/components/schemas/TargiView'
      - $ref: '#/components/schemas/TargetRichView'
      - $ref: '#/components/schemas/UnknownState'
    TargetRichAbilityUsed:
      description: A strike or a heal is declared. It may yet be answered.
      type: object
      properties:
        type:
          type: string
          const: ability_used
        text:
          type: string
        seat:
          type: integer
        ability:
          type: string
        target:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - ability
      - at
      - number
      - seat
      - target
      - text
      - type
      - version
    TargetRichActionCard:
      description: An action. `type` is alpha, omega or sigma, and `text` is generated
        from what it does.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        hunter:
          type: string
        type:
          type: string
        ultra:
          type: boolean
        cost:
          type: integer
        copies:
          type: integer
        ongoing:
          type: boolean
        text:
          type: string
      required:
      - id
      - name
      - hunter
      - type
      - ultra
      - cost
      - copies
      - ongoing
      - text
    TargetRichAdjusted:
      description: The damage or healing that `seat` is about to get is now `amount`.
      type: object
      properties:
        type:
          type: string
          const: adjusted
        text:
          type: string
        seat:
          type: integer
        amount:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
      - number
      - seat
      - text
      - type
      - version
    TargetRichBoost:
      description: A passing change to a Hunter, for better or worse, that holds through
        `last_turn`.
      type: object
      properties:
        seat:
          type: integer
        stat:
          type: string
        amount:
          type: integer
        last_turn:
          type: integer
        text:
          type: string
      required:
      - seat
      - stat
      - amount
      - last_turn
      - text
    TargetRichBoosted:
      description: A Hunter is changed through `last_turn`, for better or worse.
      type: object
      properties:
        type:
          type: string
          const: boosted
        text:
          type: string
        seat:
          type: integer
        stat:
          type: string
        amount:
          type: integer
        last_turn:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
      - last_turn
      - number
      - seat
      - stat
      - text
      - type
      - version
    TargetRichBout:
      description: The throws of seats 1 and 2, and the seat that won, or null for
        a tie.
      type: object
      properties:
        shapes:
          type: array
          items:
            type: string
        winner:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - shapes
      - winner
    TargetRichCardDiscarded:
      description: 'A card reaches a discard pile: full_hand, forced, destroyed, ended
        or eliminated.'
      type: object
      properties:
        type:
          type: string
          const: card_discarded
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        reason:
          type: string
        in_play:
          anyOf:
          - type: integer
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - in_play
      - number
      - reason
      - seat
      - text
      - type
      - version
    TargetRichCardDrawn:
      description: A card goes to the hand of `seat`. Only that team is told which.
      type: object
      properties:
        type:
          type: string
          const: card_drawn
        text:
          type: string
        seat:
          type: integer
        card:
          anyOf:
          - type: string
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - number
      - seat
      - text
      - type
      - version
    TargetRichCardPlaced:
      description: An ongoing card stays in play, on a space or on a Hunter.
      type: object
      properties:
        type:
          type: string
          const: card_placed
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        in_play:
          type: integer
        space:
          anyOf:
          - type: string
          - type: 'null'
        bearer:
          anyOf:
          - type: integer
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - bearer
      - card
      - in_play
      - number
      - seat
      - space
      - text
      - type
      - version
    TargetRichCardPlayed:
      description: A card is shown and paid for. It may yet be answered.
      type: object
      properties:
        type:
          type: string
          const: card_played
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        cost:
          type: integer
        target:
          anyOf:
          - type: integer
          - type: 'null'
        space:
          anyOf:
          - type: string
          - type: 'null'
        in_play:
          anyOf:
          - type: integer
          - type: 'null'
        recover:
          anyOf:
          - type: string
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - cost
      - in_play
      - number
      - recover
      - seat
      - space
      - target
      - text
      - type
      - version
    TargetRichCardRecovered:
      description: A card returns from a discard pile to its owner's hand.
      type: object
      properties:
        type:
          type: string
          const: card_recovered
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - number
      - seat
      - text
      - type
      - version
    TargetRichCardRecycled:
      description: A card is discarded for the Payments of `seat`.
      type: object
      properties:
        type:
          type: string
          const: card_recycled
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - number
      - seat
      - text
      - type
      - version
    TargetRichCatalogue:
      description: Target Rich's Hunters, cards and stages, with short rules.
      type: object
      properties:
        game:
          type: string
          const: target_rich
        notice:
          type: string
        hunters:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichHunterCard'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichActionCard'
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichStage'
        help:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichPassage'
        glossary:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichPassage'
      required:
      - game
      - notice
      - hunters
      - cards
      - stages
      - help
      - glossary
    TargetRichDamaged:
      description: A Hunter takes damage, and now has `hp`. `by` is null for the stage.
      type: object
      properties:
        type:
          type: string
          const: damaged
        text:
          type: string
        seat:
          type: integer
        amount:
          type: integer
        hp:
          type: integer
        by:
          anyOf:
          - type: integer
          - type: 'null'
        card:
          anyOf:
          - type: string
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
      - by
      - card
      - hp
      - number
      - seat
      - text
      - type
      - version
    TargetRichDecided:
      description: A team wins, `decided_by` elimination, mercy, hp, payments or throws.
      type: object
      properties:
        type:
          type: string
          const: decided
        text:
          type: string
        team:
          type: integer
        decided_by:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - decided_by
      - number
      - team
      - text
      - type
      - version
    TargetRichEliminated:
      description: A Hunter leaves the stage.
      type: object
      properties:
        type:
          type: string
          const: eliminated
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    TargetRichEndTurn:
      description: Draw a card, which ends your turn.
      type: object
      properties:
        type:
          type: string
          const: end_turn
      required:
      - type
    TargetRichFoiled:
      description: 'Something that was about to happen does not: it was cancelled,
        or it missed.'
      type: object
      properties:
        type:
          type: string
          const: foiled
        text:
          type: string
        event:
          type: string
        card:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - event
      - number
      - reason
      - text
      - type
      - version
    TargetRichHeal:
      description: Use your ability to heal the friendly Hunter in the seat `target`.
      type: object
      properties:
        type:
          type: string
          const: heal
        target:
          type: integer
      required:
      - type
      - target
    TargetRichHealed:
      description: A Hunter regains HP, and now has `hp`.
      type: object
      properties:
        type:
          type: string
          const: healed
        text:
          type: string
        seat:
          type: integer
        amount:
          type: integer
        hp:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
      - hp
      - number
      - seat
      - text
      - type
      - version
    TargetRichHunter:
      description: A seat's Hunter, with its numbers as they stand now. `space` is
        null once eliminated.
      type: object
      properties:
        seat:
          type: integer
        team:
          type: integer
        hunter:
          type: string
        space:
          anyOf:
          - type: string
          - type: 'null'
        hp:
          type: integer
        payments:
          type: integer
        payment_cap:
          type: integer
        strike:
          type: integer
        heal:
          type: integer
        range:
          type: integer
        movement:
          type: integer
        conditions:
          type: array
          items:
            type: string
        hand_size:
          type: integer
        hand:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        resting:
          type: array
          items:
            type: string
        discards:
          type: array
          items:
            type: string
      required:
      - seat
      - team
      - hunter
      - space
      - hp
      - payments
      - payment_cap
      - strike
      - heal
      - range
      - movement
      - conditions
      - hand_size
      - hand
      - resting
      - discards
    TargetRichHunterCard:
      description: A Hunter's printed numbers. A `strike` or `heal` of 0 means that
        it lacks the ability.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        role:
          type: string
        about:
          type: string
        built_in:
          type: boolean
        strike:
          type: integer
        heal:
          type: integer
        range:
          type: integer
        movement:
          type: integer
        talent:
          $ref: '#/components/schemas/TargetRichPassage'
        cards:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - role
      - about
      - built_in
      - strike
      - heal
      - range
      - movement
      - talent
      - cards
    TargetRichMove:
      description: Move your Hunter. `path` lists the spaces entered, and ends with
        `to`.
      type: object
      properties:
        type:
          type: string
          const: move
        to:
          type: string
        path:
          type: array
          items:
            type: string
      required:
      - type
      - to
      - path
    TargetRichMoved:
      description: A Hunter changes space. `how` is move, push or relocate.
      type: object
      properties:
        type:
          type: string
          const: moved
        text:
          type: string
        seat:
          type: integer
        how:
          type: string
        start:
          type: string
        path:
          type: array
          items:
            type: string
        to:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - how
      - number
      - path
      - seat
      - start
      - text
      - to
      - type
      - version
    TargetRichOngoing:
      description: A card in play, on a `space` or on the Hunter in the seat `bearer`;
        `link` is a far end.
      type: object
      properties:
        id:
          type: integer
        card:
          type: string
        owner:
          type: integer
        controller:
          type: integer
        bearer:
          anyOf:
          - type: integer
          - type: 'null'
        target:
          anyOf:
          - type: integer
          - type: 'null'
        space:
          anyOf:
          - type: string
          - type: 'null'
        link:
          anyOf:
          - type: string
          - type: 'null'
        uses_left:
          anyOf:
          - type: integer
          - type: 'null'
        last_turn:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - card
      - owner
      - controller
      - bearer
      - target
      - space
      - link
      - uses_left
      - last_turn
    TargetRichOptions:
      description: The stage (null for a random one), and how many cards each player
        starts with.
      type: object
      properties:
        stage:
          anyOf:
          - type: string
          - type: 'null'
        starting_hand:
          type: integer
          minimum: 0
          maximum: 7
    TargetRichPass:
      description: Play no Sigma in this window.
      type: object
      properties:
        type:
          type: string
          const: pass
      required:
      - type
    TargetRichPassage:
      description: 'A name and a short text: a talent, a paragraph of help or a glossary
        term.'
      type: object
      properties:
        name:
          type: string
        text:
          type: string
      required:
      - name
      - text
    TargetRichPaymentsChanged:
      description: A seat gains or loses `amount`, and now has `payments`.
      type: object
      properties:
        type:
          type: string
          const: payments_changed
        text:
          type: string
        seat:
          type: integer
        amount:
          type: integer
        payments:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - amount
      - at
      - number
      - payments
      - seat
      - text
      - type
      - version
    TargetRichPending:
      description: Something that is about to happen (`before`) or just has (`after`),
        and can be answered.
      type: object
      properties:
        event:
          type: string
        timing:
          type: string
        actor:
          anyOf:
          - type: integer
          - type: 'null'
        subject:
          anyOf:
          - type: integer
          - type: 'null'
        amount:
          type: integer
        kind:
          anyOf:
          - type: string
          - type: 'null'
        card:
          anyOf:
          - type: string
          - type: 'null'
        space:
          anyOf:
          - type: string
          - type: 'null'
        in_play:
          anyOf:
          - type: integer
          - type: 'null'
        recover:
          anyOf:
          - type: string
          - type: 'null'
        cancelled:
          type: boolean
        text:
          type: string
      required:
      - event
      - timing
      - actor
      - subject
      - amount
      - kind
      - card
      - space
      - in_play
      - recover
      - cancelled
      - text
    TargetRichPlay:
      description: 'Play a card, with its choices: a seat, a space, a card in play
        or a discarded card.'
      type: object
      properties:
        type:
          type: string
          const: play
        card:
          type: string
        target:
          anyOf:
          - type: integer
          - type: 'null'
        space:
          anyOf:
          - type: string
          - type: 'null'
        in_play:
          anyOf:
          - type: integer
          - type: 'null'
        recover:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - type
      - card
    TargetRichRecycle:
      description: Discard a card from your hand for 1 Payment, or an Ultra for 2.
      type: object
      properties:
        type:
          type: string
          const: recycle
        card:
          type: string
      required:
      - type
      - card
    TargetRichResolving:
      description: A card that has been paid for and has not finished resolving.
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
      required:
      - seat
      - card
    TargetRichStage:
      description: Columns A to I and rows 1 to 9. `homes` are in seat order; a tunnel
        joins two spaces.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        about:
          type: string
        built_in:
          type: boolean
        homes:
          type: array
          items:
            type: string
        key:
          type: string
        zones:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichZone'
        tunnels:
          type: array
          items:
            type: array
            items:
              type: string
        effects:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - about
      - built_in
      - homes
      - key
      - zones
      - tunnels
      - effects
    TargetRichStageSet:
      description: The stage, the Hunters in seat order, and who starts.
      type: object
      properties:
        type:
          type: string
          const: stage_set
        text:
          type: string
        stage:
          type: string
        hunters:
          type: array
          items:
            type: string
        first_seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - first_seat
      - hunters
      - number
      - stage
      - text
      - type
      - version
    TargetRichStrike:
      description: Use your ability to damage the enemy in the seat `target`.
      type: object
      properties:
        type:
          type: string
          const: strike
        target:
          type: integer
      required:
      - type
      - target
    TargetRichThrow:
      description: Your sealed throw in the tie-break.
      type: object
      properties:
        type:
          type: string
          const: throw
        shape:
          enum:
          - paper
          - rock
          - scissors
          type: string
      required:
      - type
      - shape
    TargetRichThrowsShown:
      description: The throws of seats 1 and 2, and the seat that won, or null for
        a tie.
      type: object
      properties:
        type:
          type: string
          const: throws_shown
        text:
          type: string
        shapes:
          type: array
          items:
            type: string
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - shapes
      - text
      - type
      - version
      - winner
    TargetRichTiebreak:
      description: Rock, paper, scissors between seats 1 and 2. The first to three
        `wins` takes the match.
      type: object
      properties:
        bouts:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichBout'
        wins:
          type: array
          items:
            type: integer
        waiting:
          type: array
          items:
            type: integer
        my_throw:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - bouts
      - wins
      - waiting
      - my_throw
    TargetRichTiebreakStarted:
      description: HP and Payments are level, so seats 1 and 2 throw.
      type: object
      properties:
        type:
          type: string
          const: tiebreak_started
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
    TargetRichTimeUp:
      description: The hour, or the last round, is over.
      type: object
      properties:
        type:
          type: string
          const: time_up
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
    TargetRichTriggered:
      description: The stage, a talent or an ongoing card acts by itself. `source`
        says which kind.
      type: object
      properties:
        type:
          type: string
          const: triggered
        text:
          type: string
        seat:
          type: integer
        source:
          type: string
        card:
          anyOf:
          - type: string
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - number
      - seat
      - source
      - text
      - type
      - version
    TargetRichTurnStarted:
      description: A seat's turn begins.
      type: object
      properties:
        type:
          type: string
          const: turn_started
        text:
          type: string
        seat:
          type: integer
        round:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - round
      - seat
      - text
      - type
      - version
    TargetRichVerdict:
      description: Who won, `decided_by` elimination, mercy, hp, payments or throws.
      type: object
      properties:
        team:
          type: integer
        decided_by:
          type: string
      required:
      - team
      - decided_by
    TargetRichView:
      description: A Target Rich match. Team 1 is seats 1 and 3; lists by seat or
        team start with the first.
      type: object
      properties:
        game:
          type: string
          const: target_rich
        stage:
          type: string
        round:
          type: integer
        last_round:
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          type: integer
        first_seat:
          type: integer
        active_seat:
          type: integer
        phase:
          type: string
        moved:
          type: boolean
        recycled:
          type: array
          items:
            type: string
        used_this_turn:
          type: array
          items:
            type: integer
        hunters:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichHunter'
        deck_sizes:
          type: array
          items:
            type: integer
        in_play:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichOngoing'
        boosts:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichBoost'
        resolving:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichResolving'
        chain:
          type: array
          items:
            $ref: '#/components/schemas/TargetRichPending'
        window:
          anyOf:
          - $ref: '#/components/schemas/TargetRichWindow'
          - type: 'null'
        tiebreak:
          anyOf:
          - $ref: '#/components/schemas/TargetRichTiebreak'
          - type: 'null'
        verdict:
          anyOf:
          - $ref: '#/components/schemas/TargetRichVerdict'
          - type: 'null'
      required:
      - game
      - stage
      - round
      - last_round
      - turn
      - first_seat
      - active_seat
      - phase
      - moved
      - recycled
      - used_this_turn
      - hunters
      - deck_sizes
      - in_play
      - boosts
      - resolving
      - chain
      - window
      - tiebreak
      - verdict
    TargetRichWindow:
      description: 'An open Sigma window: what it answers, who was asked, and the
        viewer''s own sealed answer.'
      type: object
      properties:
        id:
          type: integer
        answers:
          $ref: '#/components/schemas/TargetRichPending'
        asked:
          type: array
          items:
            type: integer
        waiting:
          type: array
          items:
            type: integer
        my_answer:
          anyOf:
          - anyOf:
            - $ref: '#/components/schemas/TargetRichPlay'
            - $ref: '#/components/schemas/TargetRichPass'
            discriminator:
              propertyName: type
              mapping:
                play: '#/components/schemas/TargetRichPlay'
                pass: '#/components/schemas/TargetRichPass'
          - type: 'null'
      required:
      - id
      - answers
      - asked
      - waiting
      - my_answer
    TargetRichWindowClosed:
      description: '`seat` answers first, or nobody does. `void` tells you alone that
        your Sigma came later.'
      type: object
      properties:
        type:
          type: string
          const: window_closed
        text:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        void:
          type: boolean
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
      - void
    TargetRichWindowOpened:
      description: These seats may answer with a Sigma. Being asked says nothing of
        a hand.
      type: object
      properties:
        type:
          type: string
          const: window_opened
        text:
          type: string
        seats:
          type: array
          items:
            type: integer
        event:
          type: string
        timing:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - event
      - number
      - seats
      - text
      - timing
      - type
      - version
    TargetRichZone:
      description: Marked spaces that a stage's effects refer to by name.
      type: object
      properties:
        name:
          type: string
        spaces:
          type: array
          items:
            type: string
      required:
      - name
      - spaces
    TargiAmounts:
      description: So many of each good, of gold and of point tokens.
      type: object
      properties:
        dates:
          type: integer
        salt:
          type: integer
        pepper:
          type: integer
        gold:
          type: integer
        points:
          type: integer
      required:
      - dates
      - salt
      - pepper
      - gold
      - points
    TargiBorderFace:
      description: A border card, at a `row` and `column` from 1 to 5. `kind` is `good`,
        `action` or `raid`.
      type: object
      properties:
        border:
          type: integer
        id:
          type: string
        kind:
          type: string
        name:
          type: string
        text:
          type: string
        row:
          type: integer
        column:
          type: integer
        opposite:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - border
      - id
      - kind
      - name
      - text
      - row
      - column
      - opposite
    TargiBuild:
      description: Pay for a tribe card and add it to the end of a row.
      type: object
      properties:
        type:
          type: string
          const: build
        card:
          type: string
        source:
          enum:
          - centre
          - expansion
          - hand
          - noble
          type: string
        row:
          type: integer
        pay:
          $ref: '#/components/schemas/TargiPayment'
      required:
      - type
      - card
      - source
      - row
      - pay
    TargiCaravan:
      description: Draw a goods card and take what it gives.
      type: object
      properties:
        type:
          type: string
          const: caravan
      required:
      - type
    TargiCardBuilt:
      description: A tribe card joined a row. `cell` is null unless it came from the
        centre.
      type: object
      properties:
        type:
          type: string
          const: card_built
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        source:
          type: string
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        row:
          type: integer
        paid:
          $ref: '#/components/schemas/TargiAmounts'
        gold_from_card:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - cell
      - gold_from_card
      - number
      - paid
      - row
      - seat
      - source
      - text
      - type
      - version
    TargiCardDiscarded:
      description: A tribe card left the game. `cell` is null unless it came from
        the centre.
      type: object
      properties:
        type:
          type: string
          const: card_discarded
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - cell
      - number
      - seat
      - text
      - type
      - version
    TargiCardReserved:
      description: A tribe card went into a hand. `cell` is null unless it came from
        the centre.
      type: object
      properties:
        type:
          type: string
          const: card_reserved
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - cell
      - number
      - seat
      - text
      - type
      - version
    TargiCardsTurnedUp:
      description: Centre cards were dealt at set-up, or turned face up after a round.
      type: object
      properties:
        type:
          type: string
          const: cards_turned_up
        text:
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/TargiCellCard'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - cards
      - number
      - text
      - type
      - version
    TargiCatalogue:
      description: All that is needed to draw and explain a game of Targi.
      type: object
      properties:
        game:
          type: string
          const: targi
        borders:
          type: array
          items:
            $ref: '#/components/schemas/TargiBorderFace'
        cells:
          type: array
          items:
            $ref: '#/components/schemas/TargiCellPosition'
        goods_cards:
          type: array
          items:
            $ref: '#/components/schemas/TargiGoodsFace'
        tribe_cards:
          type: array
          items:
            $ref: '#/components/schemas/TargiTribeFace'
        tribe_types:
          type: array
          items:
            $ref: '#/components/schemas/TargiTribeType'
        limits:
          $ref: '#/components/schemas/TargiLimits'
        help:
          type: array
          items:
            $ref: '#/components/schemas/TargiHelpTopic'
      required:
      - game
      - borders
      - cells
      - goods_cards
      - tribe_cards
      - tribe_types
      - limits
      - help
    TargiCell:
      description: A centre cell. `card` is null while it is face down, and `marker`
        is a seat or null.
      type: object
      properties:
        cell:
          type: integer
        deck:
          type: string
        card:
          anyOf:
          - type: string
          - type: 'null'
        marker:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - cell
      - deck
      - card
      - marker
    TargiCellCard:
      description: A face-up card in the centre.
      type: object
      properties:
        cell:
          type: integer
        card:
          type: string
      required:
      - cell
      - card
    TargiCellPosition:
      description: Where a centre cell lies on the 5 by 5 board.
      type: object
      properties:
        cell:
          type: integer
        row:
          type: integer
        column:
          type: integer
      required:
      - cell
      - row
      - column
    TargiChooseGoods:
      description: Name all the goods of your choice that a card or a power gives.
      type: object
      properties:
        type:
          type: string
          const: choose_goods
        goods:
          $ref: '#/components/schemas/TargiGoods'
      required:
      - type
      - goods
    TargiChooseReward:
      description: Pick the reward of the card that you have just built.
      type: object
      properties:
        type:
          type: string
          const: choose_reward
        reward:
          enum:
          - gold
          - goods
          - point
          type: string
      required:
      - type
      - reward
    TargiCollect:
      description: Take the good of a border card that holds one of your figures.
      type: object
      properties:
        type:
          type: string
          const: collect
        border:
          type: integer
      required:
      - type
      - border
    TargiDeck:
      description: How many cards a deck holds, and its discards, oldest first.
      type: object
      properties:
        count:
          type: integer
        discards:
          type: array
          items:
            type: string
      required:
      - count
      - discards
    TargiDiscard:
      description: Discard a marked or drawn tribe card, or your reserved one through
        the Noble.
      type: object
      properties:
        type:
          type: string
          const: discard
        card:
          type: string
      required:
      - type
      - card
    TargiEndTurn:
      description: Give up any figures and markers that are still unused.
      type: object
      properties:
        type:
          type: string
          const: end_turn
      required:
      - type
    TargiExpand:
      description: Draw a tribe card, to be built, reserved or discarded next.
      type: object
      properties:
        type:
          type: string
          const: expand
      required:
      - type
    TargiFigureLost:
      description: A power leaves a player with two figures for this round.
      type: object
      properties:
        type:
          type: string
          const: figure_lost
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    TargiFigurePlaced:
      description: A figure was put on a border card.
      type: object
      properties:
        type:
          type: string
          const: figure_placed
        text:
          type: string
        seat:
          type: integer
        border:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - border
      - number
      - seat
      - text
      - type
      - version
    TargiGameEnded:
      description: The final scores, in seat order. A draw has no winners.
      type: object
      properties:
        type:
          type: string
          const: game_ended
        text:
          type: string
        reason:
          type: string
        winners:
          type: array
          items:
            type: integer
        scores:
          type: array
          items:
            type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - reason
      - scores
      - text
      - type
      - version
      - winners
    TargiGoodCollected:
      description: A border card gave its good.
      type: object
      properties:
        type:
          type: string
          const: good_collected
        text:
          type: string
        seat:
          type: integer
        border:
          type: integer
        gained:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - border
      - gained
      - number
      - seat
      - text
      - type
      - version
    TargiGoods:
      description: A mix of goods. Zeros may be left out.
      type: object
      properties:
        dates:
          type: integer
        salt:
          type: integer
        pepper:
          type: integer
    TargiGoodsCardUsed:
      description: A goods card was used. `cell` is null for one that the Caravan
        drew.
      type: object
      properties:
        type:
          type: string
          const: goods_card_used
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        gained:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - cell
      - gained
      - number
      - seat
      - text
      - type
      - version
    TargiGoodsChoice:
      description: Goods of choice that are due. `reason` is `goods_card` or a power.
      type: object
      properties:
        count:
          type: integer
        reason:
          type: string
      required:
      - count
      - reason
    TargiGoodsChosen:
      description: A player took goods of their choice. `reason` is `goods_card` or
        a power.
      type: object
      properties:
        type:
          type: string
          const: goods_chosen
        text:
          type: string
        seat:
          type: integer
        reason:
          type: string
        gained:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - gained
      - number
      - reason
      - seat
      - text
      - type
      - version
    TargiGoodsFace:
      description: A goods card. It gives `gives`, and `choice` goods of the player's
        choice.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        copies:
          type: integer
        gives:
          $ref: '#/components/schemas/TargiAmounts'
        choice:
          type: integer
      required:
      - id
      - name
      - copies
      - gives
      - choice
    TargiGoodsReshuffled:
      description: The goods discards became the new deck.
      type: object
      properties:
        type:
          type: string
          const: goods_reshuffled
        text:
          type: string
        count:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - count
      - number
      - text
      - type
      - version
    TargiHelpTopic:
      description: A paragraph of rules.
      type: object
      properties:
        title:
          type: string
        text:
          type: string
      required:
      - title
      - text
    TargiLimitApplied:
      description: Goods or gold above the storage limit went back to the supply.
      type: object
      properties:
        type:
          type: string
          const: limit_applied
        text:
          type: string
        seat:
          type: integer
        lost:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - lost
      - number
      - seat
      - text
      - type
      - version
    TargiLimits:
      description: The game's fixed numbers. `goods` and `gold` are what may be kept
        after a turn.
      type: object
      properties:
        rounds:
          type: integer
        figures:
          type: integer
        rows:
          type: integer
        row_length:
          type: integer
        goods:
          type: integer
        gold:
          type: integer
      required:
      - rounds
      - figures
      - rows
      - row_length
      - goods
      - gold
    TargiMarkerMoved:
      description: The Fata Morgana moved a marker.
      type: object
      properties:
        type:
          type: string
          const: marker_moved
        text:
          type: string
        seat:
          type: integer
        from_cell:
          type: integer
        to_cell:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - from_cell
      - number
      - seat
      - text
      - to_cell
      - type
      - version
    TargiMarkersPlaced:
      description: A player's markers went on the crossings of their figures, if there
        are any.
      type: object
      properties:
        type:
          type: string
          const: markers_placed
        text:
          type: string
        seat:
          type: integer
        cells:
          type: array
          items:
            type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - cells
      - number
      - seat
      - text
      - type
      - version
    TargiMoveMarker:
      description: Move an unused marker through the Fata Morgana.
      type: object
      properties:
        type:
          type: string
          const: move_marker
        from_cell:
          type: integer
        to_cell:
          type: integer
      required:
      - type
      - from_cell
      - to_cell
    TargiNextRaid:
      description: The raid under way or the next to come. It takes the goods or gold,
        or else the points.
      type: object
      properties:
        border:
          type: integer
        after_round:
          type: integer
        goods:
          type: integer
        gold:
          type: integer
        points:
          type: integer
      required:
      - border
      - after_round
      - goods
      - gold
      - points
    TargiOptions:
      description: Targi has no options.
      type: object
      properties: {}
    TargiPayRaid:
      description: Answer a raid. Only the method `goods` takes `goods`.
      type: object
      properties:
        type:
          type: string
          const: pay_raid
        method:
          enum:
          - exempt
          - gold
          - goods
          - points
          - unable
          type: string
        goods:
          anyOf:
          - $ref: '#/components/schemas/TargiGoods'
          - type: 'null'
      required:
      - type
      - method
    TargiPayment:
      description: Goods and the player's own gold, without any that lies on a card.
        Zeros may be left out.
      type: object
      properties:
        dates:
          type: integer
        salt:
          type: integer
        pepper:
          type: integer
        gold:
          type: integer
    TargiPlace:
      description: Put a figure on a border card.
      type: object
      properties:
        type:
          type: string
          const: place
        border:
          type: integer
      required:
      - type
      - border
    TargiPowerPoints:
      description: What a built card's scoring power is worth.
      type: object
      properties:
        card:
          type: string
        points:
          type: integer
      required:
      - card
      - points
    TargiPowerUsed:
      description: A power gave its owner something.
      type: object
      properties:
        type:
          type: string
          const: power_used
        text:
          type: string
        seat:
          type: integer
        power:
          type: string
        gained:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - gained
      - number
      - power
      - seat
      - text
      - type
      - version
    TargiRaidAnswered:
      description: A player paid a raid, was exempt, or was unable to pay, which gives
        the opponent points.
      type: object
      properties:
        type:
          type: string
          const: raid_answered
        text:
          type: string
        seat:
          type: integer
        method:
          type: string
        paid:
          $ref: '#/components/schemas/TargiAmounts'
        opponent_points:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - method
      - number
      - opponent_points
      - paid
      - seat
      - text
      - type
      - version
    TargiRaidStarted:
      description: The robber reached a corner.
      type: object
      properties:
        type:
          type: string
          const: raid_started
        text:
          type: string
        border:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - border
      - number
      - text
      - type
      - version
    TargiRearrange:
      description: Lay out your three rows anew, with at most two cards moved.
      type: object
      properties:
        type:
          type: string
          const: rearrange
        rows:
          type: array
          items:
            type: array
            items:
              type: string
      required:
      - type
      - rows
    TargiReserve:
      description: Take a marked or drawn tribe card into your empty hand.
      type: object
      properties:
        type:
          type: string
          const: reserve
        card:
          type: string
      required:
      - type
      - card
    TargiReturnGoods:
      description: Give back the goods that you hold above the limit.
      type: object
      properties:
        type:
          type: string
          const: return_goods
        goods:
          $ref: '#/components/schemas/TargiGoods'
      required:
      - type
      - goods
    TargiRoundStarted:
      description: Placing began.
      type: object
      properties:
        type:
          type: string
          const: round_started
        text:
          type: string
        round:
          type: integer
        first_seat:
          type: integer
        robber:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - first_seat
      - number
      - robber
      - round
      - text
      - type
      - version
    TargiRowsRearranged:
      description: A player settled on a layout, which may be the old one.
      type: object
      properties:
        type:
          type: string
          const: rows_rearranged
        text:
          type: string
        seat:
          type: integer
        rows:
          type: array
          items:
            type: array
            items:
              type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - rows
      - seat
      - text
      - type
      - version
    TargiScore:
      description: 'The score if the game ended now: `total` is `tokens` + `printed`
        + `rows` + `powers`.'
      type: object
      properties:
        total:
          type: integer
        tokens:
          type: integer
        printed:
          type: integer
        rows:
          type: integer
        powers:
          type: integer
        by_row:
          type: array
          items:
            type: integer
        by_power:
          type: array
          items:
            $ref: '#/components/schemas/TargiPowerPoints'
      required:
      - total
      - tokens
      - printed
      - rows
      - powers
      - by_row
      - by_power
    TargiSell:
      description: Sell goods of one kind, or gold, to the Silversmith for points.
      type: object
      properties:
        type:
          type: string
          const: sell
        give:
          enum:
          - dates
          - gold
          - pepper
          - salt
          type: string
        count:
          type: integer
      required:
      - type
      - give
      - count
    TargiSold:
      description: A sale at the Silversmith.
      type: object
      properties:
        type:
          type: string
          const: sold
        text:
          type: string
        seat:
          type: integer
        paid:
          $ref: '#/components/schemas/TargiAmounts'
        gained:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - gained
      - number
      - paid
      - seat
      - text
      - type
      - version
    TargiTakeGoods:
      description: Use the goods card under one of your markers.
      type: object
      properties:
        type:
          type: string
          const: take_goods
        cell:
          type: integer
      required:
      - type
      - cell
    TargiTrade:
      description: Make one exchange at the Trader.
      type: object
      properties:
        type:
          type: string
          const: trade
        give:
          enum:
          - dates
          - pepper
          - salt
          type: string
        get:
          enum:
          - dates
          - gold
          - pepper
          - salt
          type: string
      required:
      - type
      - give
      - get
    TargiTraded:
      description: One exchange at the Trader.
      type: object
      properties:
        type:
          type: string
          const: traded
        text:
          type: string
        seat:
          type: integer
        paid:
          $ref: '#/components/schemas/TargiAmounts'
        gained:
          $ref: '#/components/schemas/TargiAmounts'
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - gained
      - number
      - paid
      - seat
      - text
      - type
      - version
    TargiTribe:
      description: All that one player has. `points` are tokens; `figures` and `markers`
        are those unused.
      type: object
      properties:
        seat:
          type: integer
        dates:
          type: integer
        salt:
          type: integer
        pepper:
          type: integer
        gold:
          type: integer
        points:
          type: integer
        rows:
          type: array
          items:
            type: array
            items:
              type: string
        reserved:
          anyOf:
          - type: string
          - type: 'null'
        gold_on_card:
          type: integer
        figures_to_place:
          type: integer
        figures:
          type: array
          items:
            type: integer
        markers:
          type: array
          items:
            type: integer
        loses_figure_next_round:
          type: boolean
        score:
          $ref: '#/components/schemas/TargiScore'
      required:
      - seat
      - dates
      - salt
      - pepper
      - gold
      - points
      - rows
      - reserved
      - gold_on_card
      - figures_to_place
      - figures
      - markers
      - loses_figure_next_round
      - score
    TargiTribeCardDrawn:
      description: Tribal Expansion showed the top tribe card.
      type: object
      properties:
        type:
          type: string
          const: tribe_card_drawn
        text:
          type: string
        seat:
          type: integer
        card:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - card
      - number
      - seat
      - text
      - type
      - version
    TargiTribeFace:
      description: A tribe card. Any one of `costs` pays for it, and `of` is the type
        or good of its power.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        type:
          type: string
        costs:
          type: array
          items:
            $ref: '#/components/schemas/TargiAmounts'
        cost_text:
          type: string
        points:
          type: integer
        power:
          anyOf:
          - type: string
          - type: 'null'
        of:
          anyOf:
          - type: string
          - type: 'null'
        power_text:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - name
      - type
      - costs
      - cost_text
      - points
      - power
      - of
      - power_text
    TargiTribeType:
      description: One of the symbols that rows are scored by.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    TargiTurn:
      description: The present placement, action phase or raid payment, and what has
        been used in it.
      type: object
      properties:
        number:
          type: integer
        seat:
          type: integer
        drawn_card:
          anyOf:
          - type: string
          - type: 'null'
        choice:
          anyOf:
          - $ref: '#/components/schemas/TargiGoodsChoice'
          - type: 'null'
        trades:
          type: integer
        hand_power_used:
          type: boolean
        goods_from_cards:
          type: array
          items:
            type: string
        extra_goods_taken:
          type: array
          items:
            type: string
      required:
      - number
      - seat
      - drawn_card
      - choice
      - trades
      - hand_power_used
      - goods_from_cards
      - extra_goods_taken
    TargiTurnEnded:
      description: A player finished acting, and took back any unused figures and
        markers.
      type: object
      properties:
        type:
          type: string
          const: turn_ended
        text:
          type: string
        seat:
          type: integer
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - seat
      - text
      - type
      - version
    TargiView:
      description: A game of Targi. `phase` is the kind of the open prompt, or `over`,
        when `turn` is null.
      type: object
      properties:
        game:
          type: string
          const: targi
        round:
          type: integer
        last_round:
          type: integer
        phase:
          type: string
        first_seat:
          type: integer
        robber:
          type: integer
        next_raid:
          anyOf:
          - $ref: '#/components/schemas/TargiNextRaid'
          - type: 'null'
        turn:
          anyOf:
          - $ref: '#/components/schemas/TargiTurn'
          - type: 'null'
        centre:
          type: array
          items:
            $ref: '#/components/schemas/TargiCell'
        players:
          type: array
          items:
            $ref: '#/components/schemas/TargiTribe'
        goods_deck:
          $ref: '#/components/schemas/TargiDeck'
        tribe_deck:
          $ref: '#/components/schemas/TargiDeck'
        end_reason:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - game
      - round
      - last_round
      - phase
      - first_seat
      - robber
      - next_raid
      - turn
      - centre
      - players
      - goods_deck
      - tribe_deck
      - end_reason
    TimeUp:
      type: object
      properties:
        step:
          type: string
          const: time_up
      required:
      - step
    Token:
      type: object
      properties:
        id:
          type: string
        kind:
          examples:
          - device
          - personal
          type: string
        name:
          type: string
        scopes:
          type: array
          items:
            type: string
        current:
          description: Whether this request was made with it.
          type: boolean
        created_at:
          type: string
        last_used_at:
          description: Right to within an hour.
          type: string
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - kind
      - name
      - scopes
      - current
      - created_at
      - last_used_at
      - expires_at
    TokenPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    TokenRequest:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
          minLength: 1
        scopes:
          type: array
          items:
            enum:
            - account
            - admin
            - play
            - read
            type: string
          maxItems: 4
          minItems: 1
        expires_in_days:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 3650
          - type: 'null'
      required:
      - name
      - scopes
      additionalProperties: false
    UnknownAction:
      description: Stands for any action that a later release adds.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - build
            - caravan
            - choose_goods
            - choose_reward
            - collect
            - discard
            - end_turn
            - expand
            - heal
            - move
            - move_marker
            - pass
            - pay_raid
            - place
            - play
            - rearrange
            - recycle
            - reserve
            - return_goods
            - sell
            - strike
            - take_goods
            - throw
            - trade
      required:
      - type
      additionalProperties: true
    UnknownCatalogue:
      description: Stands for any catalogue that a later release adds.
      type: object
      properties:
        game:
          type: string
          not:
            enum:
            - target_rich
            - targi
      required:
      - game
      additionalProperties: true
    UnknownEvent:
      description: Stands for any event that a later release adds.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - ability_used
            - adjusted
            - admin_action
            - boosted
            - card_built
            - card_discarded
            - card_drawn
            - card_placed
            - card_played
            - card_recovered
            - card_recycled
            - card_reserved
            - cards_turned_up
            - damaged
            - decided
            - eliminated
            - figure_lost
            - figure_placed
            - foiled
            - game_ended
            - good_collected
            - goods_card_used
            - goods_chosen
            - goods_reshuffled
            - healed
            - limit_applied
            - marker_moved
            - markers_placed
            - match_cancelled
            - match_created
            - match_finished
            - match_rolled_back
            - match_started
            - match_time_up
            - moved
            - payments_changed
            - power_used
            - raid_answered
            - raid_started
            - rematch_offered
            - round_started
            - rows_rearranged
            - seat_left
            - seat_ready
            - seat_reclaimed
            - seat_resigned
            - seat_taken
            - seat_timed_out
            - seat_to_bot
            - sold
            - stage_set
            - throws_shown
            - tiebreak_started
            - time_up
            - traded
            - tribe_card_drawn
            - triggered
            - turn_ended
            - turn_started
            - window_closed
            - window_opened
        text:
          type: string
        number:
          type: integer
          description: Counts from 1, the same for every viewer.
        version:
          type: integer
          description: The version of the match that it belongs to.
        at:
          type: string
          format: date-time
      required:
      - at
      - number
      - text
      - type
      - version
      additionalProperties: true
    UnknownState:
      description: Stands for any state that a later release adds.
      type: object
      properties:
        game:
          type: string
          not:
            enum:
            - target_rich
            - targi
      required:
      - game
      additionalProperties: true
    UploadedPack:
      description: New matches go without a pack that has `mistakes`.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
        updated_at:
          type: string
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/PackMistake'
      required:
      - id
      - game
      - name
      - updated_at
      - mistakes
    UploadedPackPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/UploadedPack'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    User:
      description: A player, as others see them.
      type: object
      properties:
        id:
          type: string
        username:
          type: string
      required:
      - id
      - username
    Waiting:
      type: object
      properties:
        seat:
          type: integer
        deadline:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - deadline
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        events:
          description: Empty for every type.
          type: array
          items:
            type: string
        enabled:
          type: boolean
        disabled_reason:
          description: If the server turned it off.
          examples:
          - gone
          - failing
          anyOf:
          - type: string
          - type: 'null'
        client_id:
          description: The app that made it, if one did.
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          type: string
      required:
      - id
      - url
      - events
      - enabled
      - disabled_reason
      - client_id
      - created_at
    WebhookChange:
      type: object
      properties:
        url:
          description: A public http(s) address.
          type: string
          maxLength: 2000
          minLength: 1
        events:
          description: Empty for every type.
          type: array
          items:
            enum:
            - match.cancelled
            - match.changed
            - match.finished
            - match.invited
            - match.your_turn
            type: string
          maxItems: 20
        enabled:
          type: boolean
      additionalProperties: false
    WebhookEvent:
      description: The body of a delivery.
      type: object
      properties:
        type:
          examples:
          - match.your_turn
          - webhook.test
          type: string
        timestamp:
          type: string
        user_id:
          description: Whose news it is.
          type: string
        data:
          description: Null in a test event.
          anyOf:
          - $ref: '#/components/schemas/FeedItem'
          - type: 'null'
      required:
      - type
      - timestamp
      - user_id
      - data
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    WebhookRequest:
      type: object
      properties:
        url:
          description: A public http(s) address.
          type: string
          maxLength: 2000
          minLength: 1
        events:
          description: Empty for every type.
          type: array
          items:
            enum:
            - match.cancelled
            - match.changed
            - match.finished
            - match.invited
            - match.your_turn
            type: string
          maxItems: 20
      required:
      - url
      additionalProperties: false
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `/auth`, with every scope, or a personal token from `/me/tokens`.
    oauth:
      type: oauth2
      description: For apps that act for other users. Register one at `/me/apps`.
        PKCE (S256) is required, a refresh token works once, and `/oauth/revoke` revokes
        a token.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          refreshUrl: /oauth/token
          scopes:
            read: See your matches, your cards included
            play: Create, join and resign matches, and move for you
            account: Get news of your matches, see your email address and choose which
              mail you get
webhooks:
  event:
    post:
      operationId: receive_event
      summary: An item of the user's feed, or a test
      description: In the Standard Webhooks format. It comes at least once.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        schema:
          type: string
        description: The same in every attempt. Use it to drop repeats.
      - name: webhook-timestamp
        in: header
        required: true
        schema:
          type: string
        description: The Unix time of this attempt.
      - name: webhook-signature
        in: header
        required: true
        schema:
          type: string
        description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookEvent'
      responses:
        2XX:
          description: Received.
        '410':
          description: Turns the webhook off.
        default:
          description: It is sent again later.
