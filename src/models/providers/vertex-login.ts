import type { GoogleAuthOptions } from 'google-auth-library'
import { fetchWith } from '../../lib/network.ts'
import { type Environment, firstSet } from '../provider.ts'

/** Google's credentials, whose requests for a token go through the same proxy as those to the model. */
export async function vertexLogin(env: Environment): Promise<GoogleAuthOptions> {
  const { GoogleAuth } = await import('google-auth-library')
  const authClient = await new GoogleAuth({
    keyFilename: firstSet(env, 'GOOGLE_APPLICATION_CREDENTIALS'),
    scopes: ['https://www.googleapis.com/auth/cloud-platform'],
    clientOptions: { transporterOptions: { fetchImplementation: fetchWith(env) } },
  }).getClient()
  // For workload identity, which is how a workflow signs in, the library makes a second client without these options.
  Object.assign(Reflect.get(authClient, 'stsCredential') ?? {}, { transporter: authClient.transporter })
  return { authClient }
}
